#include "tutor/quiz/story.hpp"

#include "engine/base/text.hpp"
#include "tutor/replay/replay_steps.hpp"

namespace nqlab {
namespace {

// It points into the story's deques, whose elements never move.
struct StoryReader {
    const Run& run;
    Story story;
    Moment now;
    BoardState board;
    bool isAnswering = false;
    std::vector<CallStory*> stack;
    std::vector<VariableStory*> variables;  // of the whole stack
    CallStory* justReturned = nullptr;
    std::map<std::string, Moment*> firstMoments;  // by situation

    void take(const LogEntry& entry) {
        if (entry.kind == EntryKind::event) {
            happen(run.trace.events[now.eventsDone++]);
        } else if (entry.kind == EntryKind::call) {
            story.calls.push_back({split(entry.text, '(').front(), entry.text, entry.number,
                                   stack.empty() ? 0 : stack.back()->line, isAnswering,
                                   variables.size()});
            stack.push_back(&story.calls.back());
            justReturned = nullptr;
        } else if (!stack.empty()) {
            advanceCall(*stack.back(), entry);
        }
        now.entry++;
    }

    void advanceCall(CallStory& call, const LogEntry& entry) {
        const auto& [kind, number, text] = entry;
        if (kind == EntryKind::begin) {
            mark(call.start, call.label + " has just been called");
            if (!run.trace.stepLog.empty()) story.linesRun.insert(call.line);
        } else if (kind == EntryKind::move) {
            call.line = number;
        } else if (kind == EntryKind::line) {
            call.line = number;
            story.linesRun.insert(number);
            if (justReturned == nullptr) return;
            justReturned->nextLine = number;
            justReturned->nextLineEntry = now.entry;
            justReturned = nullptr;
        } else if (kind == EntryKind::declare) {
            variables.emplace_back(&call.variables[text])->declarations++;
        } else if (kind == EntryKind::value && text != unsetValue) {
            VariableStory& variable = *variables[static_cast<std::size_t>(number)];
            variable = {variable.declarations, variable.values + 1, text, now.entry};
        } else if (kind == EntryKind::forget) {
            variables.pop_back();
        } else if (kind == EntryKind::returns) {
            call.result = text;
            call.end = now.entry;
        } else if (kind == EntryKind::leave || kind == EntryKind::drop) {
            if (kind == EntryKind::drop) call.variables.clear();  // their last values are not known
            justReturned = kind == EntryKind::leave && number == 0 ? &call : nullptr;
            variables.resize(call.outerVariables);
            stack.pop_back();
        }
    }

    void happen(const Event& event) {
        advance(board, event);
        if (event.kind == EventKind::ask || event.kind == EventKind::answer)
            isAnswering = event.kind == EventKind::ask;
        const bool isAdd = event.kind == EventKind::add;
        if (!isAdd && event.kind != EventKind::remove) return;
        story.changes.push_back({event});
        BoardChange& change = story.changes.back();
        mark(change.moment,
             (isAdd ? "A queen has just been added at " : "A queen has just been taken off ") +
                 kit::toText(event.square));
        for (CallStory* call : stack) {
            change.openCalls[call->function]++;
            call->addsQueen |= isAdd;
        }
    }

    // Sets the moment to the present. Only the first with each situation gets the words for it.
    void mark(Moment& moment, const std::string& happening) {
        moment = now;
        const std::string queens = queensOn(board);
        const std::string situation = happening + ", and the board has " +
                                      (queens == noQueens ? "no queen" : "queens at: " + queens);
        const auto [first, isNew] = firstMoments.try_emplace(situation, &moment);
        first->second->situation =
            situation + (isNew ? "." : ". This is the first time that it is so.");
    }
};

}  // namespace

Story storyOf(const Run& run) {
    StoryReader reader{run};
    for (const LogEntry& entry : replayLog(run)) reader.take(entry);
    return std::move(reader.story);
}

std::string deepestFunction(const Story& story) {
    std::string function = "placeQueen";
    int deepest = 1;
    for (const BoardChange& change : story.changes) {
        for (const auto& [name, count] : change.openCalls) {
            if (count > deepest) function = name;
            deepest = std::max(deepest, count);
        }
    }
    return function;
}

std::string queensOn(const BoardState& board) {
    std::vector<std::string> squares;
    for (const auto& [key, event] : board.pieces) {
        if (event.kind == EventKind::add) squares.push_back(kit::toText(event.square));
    }
    return squares.empty() ? noQueens : join(squares, ", ");
}

}  // namespace nqlab
