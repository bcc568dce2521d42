#include "kit/explain/design.hpp"

#include <algorithm>
#include <set>

#include "kit/model/board.hpp"

namespace kit {
namespace {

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
    int returns = 0;
    int others = 0;
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        const Event& event = trace.events[i];
        if (event.kind != EventKind::remove) continue;
        const bool goesUp = previous != nullptr && previous->square.row == event.square.row + 1;
        if (goesUp && event.stackBytes < previous->stackBytes) {
            returns++;
        } else if (goesUp) {
            others++;
            first = first.value_or(i);
        }
        previous = &event;
    }
    if (!first || others < 4 || others <= returns) return std::nullopt;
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
    for (const auto rule : {callsBackUp, neverReturns, takesCallersQueen}) {
        if (MaybeFinding found = rule(trace)) return found;
    }
    return std::nullopt;
}

}  // namespace kit
