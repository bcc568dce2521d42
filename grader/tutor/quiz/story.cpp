#include "tutor/quiz/story.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/text.hpp"
#include "tutor/replay/replay_steps.hpp"

namespace nqlab {
namespace {

class StoryReader {
public:
    explicit StoryReader(const Run& run) : run(run), board(boardStateBefore(run.trace, 0)) {}

    Story read() {
        for (const LogEntry& entry : timelineOf(run)) {
            take(entry);
            at++;
        }
        std::set<std::string> told;
        for (CallStory& call : story.calls) settle(call.start, told);
        for (BoardChange& change : story.changes) settle(change.moment, told);
        return std::move(story);
    }

private:
    struct OpenCall {
        std::size_t index = 0;  // in story.calls
        std::string label;
        int line = 0;
        std::size_t firstVariable = 0;
    };

    struct OpenVariable {
        std::size_t call = 0;
        std::string name;
    };

    void take(const LogEntry& entry) {
        switch (entry.kind) {
            case EntryKind::call:
                return enter(entry);
            case EntryKind::begin:
                innermost().start = momentOf(stack.back().label + " has just been called");
                if (!run.trace.stepLog.empty()) story.linesRun.insert(stack.back().line);
                return;
            case EntryKind::line:
                return startLine(entry.number);
            case EntryKind::move:
                stack.back().line = entry.number;
                return;
            case EntryKind::declare:
                variables.push_back({stack.back().index, entry.text});
                innermost().variables[entry.text].declarations++;
                return;
            case EntryKind::value:
                return setValue(variables[static_cast<std::size_t>(entry.number)], entry.text);
            case EntryKind::forget:
                return variables.pop_back();
            case EntryKind::returns:
                innermost().result = entry.text;
                innermost().end = at;
                return;
            case EntryKind::drop:
                innermost().variables.clear();  // their last values are not known
                [[fallthrough]];
            case EntryKind::leave:
                return leave(entry.kind == EntryKind::leave && entry.number == 0);
            case EntryKind::event:
                return happen(run.trace.events[eventsDone++]);
            case EntryKind::print:
            case EntryKind::read:
            case EntryKind::gap:
                return;
        }
    }

    CallStory& innermost() { return story.calls[stack.back().index]; }

    void enter(const LogEntry& entry) {
        CallStory call{.function = entry.text.substr(0, entry.text.find('(')), .start = {}};
        const std::vector<std::string>& minor = minorFunctions;
        call.isMinor = std::find(minor.begin(), minor.end(), call.function) != minor.end();
        call.isAnswering = isAnswering;
        call.callingLine = stack.empty() ? 0 : stack.back().line;
        stack.push_back({story.calls.size(), entry.text, entry.number, variables.size()});
        story.calls.push_back(std::move(call));
        justReturned.reset();
    }

    void leave(bool hasReturned) {
        justReturned = hasReturned ? std::optional(stack.back().index) : std::nullopt;
        variables.resize(stack.back().firstVariable);
        stack.pop_back();
    }

    void startLine(int line) {
        stack.back().line = line;
        story.linesRun.insert(line);
        if (!justReturned) return;
        story.calls[*justReturned].nextLine = line;
        story.calls[*justReturned].nextLineEntry = at;
        justReturned.reset();
    }

    void setValue(const OpenVariable& open, const std::string& text) {
        if (text == unsetValue) return;
        VariableStory& variable = story.calls[open.call].variables[open.name];
        variable = {variable.declarations, variable.values + 1, text, at};
    }

    void happen(const Event& event) {
        advance(board, event);
        if (event.kind == EventKind::ask || event.kind == EventKind::answer)
            isAnswering = event.kind == EventKind::ask;
        if (event.kind != EventKind::add && event.kind != EventKind::remove) return;
        const bool isAdd = event.kind == EventKind::add;
        BoardChange change{
            momentOf(fmt::format("A queen has just been {} {}", isAdd ? "added at" : "taken off",
                                 squareText(event.square))),
            event};
        for (const OpenCall& call : stack) {
            change.openCalls[story.calls[call.index].function]++;
            if (isAdd) story.calls[call.index].piecesAdded++;
        }
        story.changes.push_back(std::move(change));
    }

    Moment momentOf(const std::string& happening) {
        const std::string pieces = piecesText(board);
        const std::string situation =
            pieces == noPieces
                ? fmt::format("{}, and the board has no queen", happening)
                : fmt::format("{}, and the board has queens at: {}", happening, pieces);
        occurrences[situation]++;
        return {at, eventsDone, situation};
    }

    void settle(Moment& moment, std::set<std::string>& told) {
        if (moment.situation.empty() || !told.insert(moment.situation).second)
            return moment.situation.clear();
        moment.situation +=
            occurrences[moment.situation] > 1 ? ". This is the first time that it is so." : ".";
    }

    const Run& run;
    Story story;
    std::size_t at = 0;  // the entry that is being read
    std::size_t eventsDone = 0;
    BoardState board;
    bool isAnswering = false;
    std::vector<OpenCall> stack;
    std::vector<OpenVariable> variables;
    std::optional<std::size_t> justReturned;
    std::map<std::string, int> occurrences;
};

}  // namespace

Story storyOf(const Run& run) {
    return StoryReader(run).read();
}

std::string squareText(Square square) {
    return fmt::format("({}, {})", square.row, square.col);
}

std::string piecesText(const BoardState& board) {
    std::vector<std::string> squares;
    for (const auto& [key, event] : board.pieces) {
        if (event.kind == EventKind::add) squares.push_back(squareText(event.square));
    }
    return squares.empty() ? noPieces : join(squares, ", ");
}

}  // namespace nqlab
