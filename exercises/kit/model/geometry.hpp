// Squares, and the lines along which queens attack.
#pragma once

#include "engine/model/trace.hpp"

namespace kit {

// For a set of columns that is kept as a bit mask.
constexpr std::uint64_t columnBit(int col) {
    return std::uint64_t{1} << static_cast<unsigned>(col);
}

// The diagonals are named for the way they run from the lower square to the upper one.
enum class Line : std::uint8_t { none, row, column, upLeft, upRight };

// A set of lines.
class Lines {
public:
    void insert(Line line) { bits |= line == Line::none ? 0U : bit(line); }
    bool has(Line line) const { return (bits & bit(line)) != 0; }
    bool empty() const { return bits == 0; }
    bool isOnly(Line line) const { return bits == bit(line); }

private:
    static unsigned bit(Line line) { return 1U << static_cast<unsigned>(line); }
    unsigned bits = 0;
};

// The line that two different squares share.
Line lineThrough(Square a, Square b);

// The lines that join `target` to any of `queens`, with no wall in between.
Lines linesTo(Square target, const Squares& queens, const Squares& walls = {});

// Is no queen attacked by another?
bool isPeaceful(const Squares& queens, const Squares& walls);

// The squares strictly between two squares of one line.
Squares squaresBetween(Square from, Square to);

Squares squaresOf(const Columns& columns);

}  // namespace kit
