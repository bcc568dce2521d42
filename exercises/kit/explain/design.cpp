#include "kit/explain/design.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "kit/model/board.hpp"

namespace kit {
namespace {

// A first or last row may be a special case. What this many rows do is the design.
constexpr int manyRows = 4;

Finding designFinding(const Trace& trace, std::size_t event, const char* mistake,
                      const std::string& happened, std::string think) {
    return {
        .mistake = mistake,
        .happened = "The design is the problem. " + happened,
        .picture = {.size = trace.scenario.size, .pieces = boardBefore(trace, event + 1).queens()},
        .think = std::move(think),
        .place = placeOfEvent(trace, event),
        .moment = event,
        .isDesign = true};
}

Finding callersQueenFinding(const Trace& trace, std::size_t event, const std::string& happened) {
    return designFinding(trace, event, Mistake::callersQueen, happened,
                         "The call that added a queen is still waiting, and only it may move her. "
                         "How can a row that has failed let that call know?");
}

// placeQueen is called for an earlier row, whose own call is still waiting.
MaybeFinding callsBackUp(const Trace& trace) {
    OpenCalls calls;
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        const Event& event = trace.events[i];
        const int row = event.square.row;
        const bool goesUp =
            event.kind == EventKind::call && !calls.rows.empty() && calls.rows.back() == row + 1;
        if (goesUp && std::count(calls.rows.begin(), calls.rows.end(), row) > 0) {
            return callersQueenFinding(trace, i,
                                       placeQueenText(row + 1) + " goes back a row by calling " +
                                           placeQueenText(row) + " again, instead of returning.");
        }
        calls.apply(event);
    }
    return std::nullopt;
}

// Row after row loses its queen, but the stack gets no shorter.
MaybeFinding neverReturns(const Trace& trace) {
    std::optional<std::size_t> first;
    const Event* previous = nullptr;
    int others = 0;
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        const Event& event = trace.events[i];
        if (event.kind != EventKind::remove) continue;
        const bool goesUp = previous != nullptr && previous->square.row == event.square.row + 1;
        if (goesUp && event.stackBytes >= previous->stackBytes) {
            others++;
            first = first.value_or(i);
        }
        previous = &event;
    }
    if (!first || others < manyRows) return std::nullopt;
    return callersQueenFinding(trace, *first,
                               "The search takes back the queens of earlier rows without "
                               "returning to the calls that added them.");
}

// A call of placeQueen returns without a queen that stood when it began. A slip can do that too, so
// it counts as the design only in a search that clears the whole board like this.
MaybeFinding takesCallersQueen(const Trace& trace) {
    if (trace.ending != Ending::returned || finalBoard(trace).count() > 0) return std::nullopt;
    Board board;
    std::vector<Board> atEntry;  // of each call that has not returned
    std::size_t removal = 0;
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        const Event& event = trace.events[i];
        board.apply(event);
        if (event.kind == EventKind::call) atEntry.push_back(board);
        if (event.kind == EventKind::remove) removal = i;
        if (event.kind != EventKind::leave || atEntry.empty()) continue;
        for (const Square queen : atEntry.back().queens()) {
            if (board.has(queen)) continue;
            return callersQueenFinding(trace, removal,
                                       placeQueenText(event.square.row) +
                                           " took back the queen at " + toText(queen) +
                                           ", which its caller had added.");
        }
        atEntry.pop_back();
    }
    return std::nullopt;
}

// Frames, outermost first. There are none under plain CTest.
using Stack = std::vector<std::int32_t>;

Stack stackAt(const Trace& trace, const Event& event) {
    Stack stack;
    for (std::int32_t frame = event.frame; frame != noFrame;) {
        stack.insert(stack.begin(), frame);
        frame = trace.frames.at(static_cast<std::size_t>(frame)).parent;
    }
    return stack;
}

std::size_t sharedFrames(const Stack& one, const Stack& other) {
    const auto firstDifferent = std::mismatch(one.begin(), one.end(), other.begin(), other.end());
    return static_cast<std::size_t>(firstDifferent.first - one.begin());
}

// Does `removal` happen within the call that added the next row's queen? `own` and `next` are the
// stacks at the two adds, which end in the same frames.
bool isWithinNextCall(const Trace& trace, const Stack& removal, const Stack& own,
                      const Stack& next) {
    if (next.size() <= own.size()) return false;
    const std::size_t nextCall = sharedFrames(own, next) + next.size() - own.size();
    if (sharedFrames(removal, next) < nextCall || nextCall >= std::min(removal.size(), next.size()))
        return false;
    // In a browser, two calls on one line share a frame, so the functions must agree too.
    const auto functionIn = [&](const Stack& stack) {
        const Frame& frame = trace.frames.at(static_cast<std::size_t>(stack[nextCall]));
        return trace.locate ? trace.locate(frame.address).function : "";
    };
    return functionIn(removal) == functionIn(next);
}

// The same for a recursive helper, whose calls make no events.
MaybeFinding helperTakesCallersQueen(const Trace& trace) {
    const bool isHelpers = countEvents(trace, EventKind::call) < manyRows;
    if (!isHelpers || trace.ending != Ending::returned || finalBoard(trace).count() > 0)
        return std::nullopt;
    std::map<int, Stack> added;  // by row, the stack when it last got a queen
    std::set<int> rows;
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        const Event& event = trace.events[i];
        const int row = event.square.row;
        if (event.kind == EventKind::add) {
            added.erase(added.upper_bound(row), added.end());
            added[row] = stackAt(trace, event);
        }
        if (event.kind != EventKind::remove || !added.contains(row) || !added.contains(row + 1))
            continue;
        if (isWithinNextCall(trace, stackAt(trace, event), added.at(row), added.at(row + 1)))
            rows.insert(row);
        if (std::ssize(rows) < manyRows) continue;
        return callersQueenFinding(trace, i,
                                   "The call for row " + std::to_string(row + 1) +
                                       " took back the queen at " + toText(event.square) +
                                       ", which its caller had added.");
    }
    return std::nullopt;
}

}  // namespace

int recursionDepth(const Trace& trace) {
    Board board;
    std::vector<std::uint32_t> depths;  // of each queen on the board
    int longest = 0;
    for (const Event& event : trace.events) {
        board.apply(event);
        depths.resize(board.queens().size(), event.stackBytes);
        if (event.kind != EventKind::add) continue;
        int deeper = 0;
        for (std::size_t k = 1; k < depths.size(); k++) deeper += int{depths[k] > depths[k - 1]};
        longest = std::max(longest, deeper);
    }
    return longest;
}

// A loop adds each queen at the same depth. The first and last rows may be special cases, so with
// fewer queens it is too soon to tell.
MaybeFinding fillsByLoop(const Trace& trace) {
    constexpr int enoughQueens = 7;
    Board board;
    std::vector<std::uint32_t> depths;  // of each queen on the board
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        board.apply(trace.events[i]);
        depths.resize(board.queens().size(), trace.events[i].stackBytes);
        if (!board.columnsAbove(enoughQueens)) continue;
        const auto different = std::ssize(std::set(depths.begin(), depths.end()));
        if (different > enoughQueens / 2 || recursionDepth(trace) >= enoughQueens / 2) break;
        return designFinding(
            trace, i, Mistake::notRecursive,
            "A loop puts the queens of row after row on the board, and not one call for each row.",
            "Exercises 2 and 3 are about recursion. If placeQueen looks after one "
            "row only, who looks after the rest?");
    }
    return std::nullopt;
}

MaybeFinding movesCallersQueen(const Trace& trace) {
    for (const auto rule :
         {callsBackUp, neverReturns, takesCallersQueen, helperTakesCallersQueen}) {
        if (MaybeFinding found = rule(trace)) return found;
    }
    return std::nullopt;
}

}  // namespace kit
