// The queens on the board at some moment of a trace.
#pragma once

#include <optional>

#include "kit/model/geometry.hpp"

namespace kit {

class Board {
public:
    // Follows an add or a remove. Other events change nothing.
    void apply(const Event& event);

    // In the order they were added.
    const Squares& queens() const { return squares; }
    int count() const { return static_cast<int>(squares.size()); }
    bool has(Square square) const { return among(squares, square); }
    std::optional<Square> queenInRow(int row) const;

    // The columns of rows 0 to row - 1, if each of them holds exactly one queen.
    std::optional<Columns> columnsAbove(int row) const;

    // Does each of `size` rows hold exactly one queen?
    bool isFull(int size) const { return count() == size && columnsAbove(size); }

    // Is it full, with no queen on a wall and none attacking another?
    bool solves(const Scenario& scenario) const;

private:
    Squares squares;
};

// The board just before an event.
Board boardBefore(const Trace& trace, EventIndex event);
Board finalBoard(const Trace& trace);

// Did the run return, and leave no queen on the board?
bool endsEmpty(const Trace& trace);

// Did the search, at some moment, have the queens of each of the scenario's boards in place?
bool buildsEveryBoard(const Trace& trace);

}  // namespace kit
