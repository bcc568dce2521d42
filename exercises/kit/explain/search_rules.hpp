// The rules of a backtracking search. There is one function for each kind of event. It returns a
// finding if the event breaks a rule.
#pragma once

#include "kit/explain/explain.hpp"

namespace kit {

// One event to check, and the state of the search just before it.
struct Step {
    // A call of placeQueen that has not returned.
    struct Call {
        int row = 0;
        EventIndex event = 0;
        int queensAtEntry = 0;
        std::optional<EventIndex> lastInnerLeave;  // when its latest inner call returned
    };

    // What has happened in one row since the queen above it was last placed. Each set of columns is
    // a bit mask: see columnBit().
    struct Row {
        std::uint64_t tried = 0;    // asked about, or given a queen
        std::uint64_t refused = 0;  // locationIsOK last said no
        std::uint64_t allowed = 0;  // locationIsOK last said yes
        std::uint64_t added = 0;
        EventIndex lastAdd = 0;
    };

    const Trace& trace;
    Goal goal;
    int size = trace.scenario.size;

    EventIndex index = 0;
    Event event = {};
    Square square = {};  // the event's

    Board board = {};
    std::vector<Call> calls;  // outermost first
    std::array<Row, largestBoard> rows = {};
    std::optional<EventIndex> lastLeave;  // the latest return from placeQueen
    std::optional<EventIndex> lastRemove;
    std::optional<EventIndex> askPastLastRow;  // the first question about a row past the last
    bool insideAsk = false;                    // locationIsOK is running
    bool everAsked = false;                    // locationIsOK has been called

    const Row& row(int number) const { return rows.at(static_cast<std::size_t>(number)); }
    bool wasRefused(Square queen) const {
        return (row(queen.row).refused & columnBit(queen.col)) != 0;
    }
    // Is there a queen in every row, none of them on a refused square?
    bool isSolved() const {
        return board.isFull(size) &&
               !anyOf(board.queens(), std::bind_front(&Step::wasRefused, this));
    }

    // Makes a finding at this event. Its place is the line that caused the event `blamed`, or with
    // `noEvent` the whole of placeQueen. The board shows `marked` in brackets.
    Finding find(const char* mistake, const std::string& happened, const std::string& think,
                 EventIndex blamed, std::optional<Square> marked = {}) const {
        Place place = placeOfEvent(trace, blamed);
        if (place.line == 0) place = placeOfFunction(trace, "placeQueen");
        return findingAt(trace, index, place, mistake, happened, think, marked);
    }
};

constexpr EventIndex noEvent = SIZE_MAX;

MaybeFinding checkAdd(const Step& step);
MaybeFinding checkAsk(const Step& step);
MaybeFinding checkRemove(const Step& step);
MaybeFinding checkCall(const Step& step);
MaybeFinding checkReturn(const Step& step);  // for placeQueen's returns, and for solve's

}  // namespace kit
