// Tells a recursive backtracking search from other ways to fill the board.
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

// A first or last row may be a special case. What this many rows do is the design.
constexpr std::size_t manyRows = 4;

// Its picture is the board just after the event.
Finding designFinding(const Trace& trace, const Event& event, const char* mistake,
                      const std::string& happened, const char* think) {
    const EventIndex moment = trace.indexOf(event);
    Finding finding = findingAt(trace, moment + 1, placeOfEvent(trace, moment), mistake,
                                "The design is the problem. " + happened, think);
    finding.moment = moment;
    finding.isDesign = true;
    return finding;
}

Finding callersQueenFinding(const Trace& trace, const Event& event, const std::string& happened) {
    return designFinding(trace, event, Mistake::callersQueen, happened,
                         "The call that added a queen is still waiting, and only it may move her. "
                         "How can a row that has failed let that call know?");
}

// placeQueen is called for an earlier row, whose own call is still waiting.
MaybeFinding callsBackUp(const Trace& trace) {
    OpenCalls calls;
    for (const Event& event : trace.events) {
        const int row = event.square.row;
        if (event.kind == EventKind::call && !calls.rows.empty() && calls.rows.back() == row + 1 &&
            among(calls.rows, row)) {
            return callersQueenFinding(trace, event,
                                       placeQueenText(row + 1) + " goes back a row by calling " +
                                           placeQueenText(row) + " again, instead of returning.");
        }
        calls.apply(event);
    }
    return std::nullopt;
}

// Row after row loses its queen, but the stack gets no shorter.
MaybeFinding neverReturns(const Trace& trace) {
    std::vector<const Event*> removals;
    const Event* previous = nullptr;
    for (const Event& event : trace.events) {
        if (event.kind != EventKind::remove) continue;
        const bool goesUp = previous != nullptr && previous->square.row == event.square.row + 1;
        if (goesUp && event.stackBytes >= previous->stackBytes) removals.push_back(&event);
        previous = &event;
    }
    if (removals.size() < manyRows) return std::nullopt;
    return callersQueenFinding(trace, *removals.front(),
                               "The search takes back the queens of earlier rows without "
                               "returning to the calls that added them.");
}

// A call of placeQueen returns without a queen that stood when it began.
MaybeFinding takesCallersQueen(const Trace& trace) {
    Board board;
    std::vector<Board> atEntry;  // of each call that has not returned
    const Event* removal = nullptr;
    for (const Event& event : trace.events) {
        board.apply(event);
        if (event.kind == EventKind::call) atEntry.push_back(board);
        if (event.kind == EventKind::remove) removal = &event;
        if (event.kind != EventKind::leave || atEntry.empty()) continue;
        for (const Square queen : atEntry.back().queens()) {
            if (removal == nullptr || board.has(queen)) continue;
            return callersQueenFinding(
                trace, *removal,
                phrase(placeQueenText(event.square.row), " took back the queen at ", queen,
                       ", which its caller had added."));
        }
        atEntry.pop_back();
    }
    return std::nullopt;
}

// Frames, outermost first. There are none under plain CTest.
using Stack = std::vector<std::int32_t>;

Stack stackAt(const Trace& trace, const Event& event) {
    Stack stack;
    for (std::int32_t frame = event.frame; frame != noFrame; frame = trace.frameAt(frame).parent)
        stack.insert(stack.begin(), frame);
    return stack;
}

std::size_t sharedFrames(const Stack& one, const Stack& other) {
    std::size_t count = 0;
    while (count < std::min(one.size(), other.size()) && one[count] == other[count]) count++;
    return count;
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
        return trace.locate(trace.frameAt(stack[nextCall]).address).function;
    };
    return !trace.locate || functionIn(removal) == functionIn(next);
}

// As takesCallersQueen(), for a recursive helper, whose calls make no events.
MaybeFinding helperTakesCallersQueen(const Trace& trace) {
    if (countEvents(trace, EventKind::call) >= manyRows) return std::nullopt;
    std::map<int, Stack> added;  // by row, the stack when it last got a queen
    std::set<int> rows;
    for (const Event& event : trace.events) {
        const int row = event.square.row;
        if (event.kind == EventKind::add) {
            added.erase(added.upper_bound(row), added.end());
            added[row] = stackAt(trace, event);
        }
        if (event.kind != EventKind::remove || !added.contains(row) || !added.contains(row + 1))
            continue;
        if (isWithinNextCall(trace, stackAt(trace, event), added[row], added[row + 1]))
            rows.insert(row);
        if (rows.size() < manyRows) continue;
        return callersQueenFinding(trace, event,
                                   phrase("The call for row ", row + 1, " took back the queen at ",
                                          event.square, ", which its caller had added."));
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
    for (const Event& event : trace.events) {
        board.apply(event);
        depths.resize(board.queens().size(), event.stackBytes);
        if (!board.columnsAbove(enoughQueens)) continue;
        const auto different = std::ssize(std::set(depths.begin(), depths.end()));
        if (different > enoughQueens / 2 || recursionDepth(trace) >= enoughQueens / 2) break;
        return designFinding(
            trace, event, Mistake::notRecursive,
            "A loop puts the queens of row after row on the board, and not one call for each row.",
            "Exercises 2 and 3 are about recursion. If placeQueen looks after one "
            "row only, who looks after the rest?");
    }
    return std::nullopt;
}

MaybeFinding movesCallersQueen(const Trace& trace) {
    MaybeFinding found = firstFinding(trace, {callsBackUp, neverReturns});
    // A slip can take a caller's queen too, so that counts as the design only in a search that
    // clears the whole board.
    if (found || !endsEmpty(trace)) return found;
    return firstFinding(trace, {takesCallersQueen, helperTakesCallersQueen});
}

}  // namespace kit
