// The queens on the board at some moment of a trace.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kit/model/trace.hpp"

namespace kit {

class Board {
public:
    // Follows an add or a remove. Other events change nothing.
    void apply(const Event& event);

    // In the order they were added.
    [[nodiscard]] const std::vector<Square>& queens() const { return squares; }
    [[nodiscard]] int count() const { return static_cast<int>(squares.size()); }
    [[nodiscard]] bool has(Square square) const;
    [[nodiscard]] std::optional<Square> queenInRow(int row) const;

    // The columns of rows 0 to row - 1, if each of them holds exactly one queen.
    [[nodiscard]] std::optional<Columns> columnsAbove(int row) const;

    // Does each of `size` rows hold exactly one queen?
    [[nodiscard]] bool isFull(int size) const;

private:
    std::vector<Square> squares;
};

// The board just before an event.
Board boardBefore(const Trace& trace, std::size_t event);
Board finalBoard(const Trace& trace);

// For Action::removeQueens: did each call take off the queen that it named, and no other?
bool removesEachInTurn(const Trace& trace);

// Did the search, at some moment, have the queens of each of the scenario's boards in place?
bool buildsEveryBoard(const Trace& trace);

}  // namespace kit
