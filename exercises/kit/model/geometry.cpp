#include "kit/model/geometry.hpp"

namespace kit {

Line lineThrough(Square a, Square b) {
    // A Location holds any ints, so the differences need more room than an int.
    const std::int64_t down = std::int64_t{b.row} - a.row;
    const std::int64_t across = std::int64_t{b.col} - a.col;
    if (down == 0) return across == 0 ? Line::none : Line::row;
    if (across == 0) return Line::column;
    if (across == down) return Line::upLeft;
    return across == -down ? Line::upRight : Line::none;
}

Lines linesTo(Square target, const Squares& queens, const Squares& walls) {
    Lines lines;
    for (const Square queen : queens) {
        const auto stopsHer = [&](Square wall) {
            return among(squaresBetween(queen, target), wall);
        };
        if (!anyOf(walls, stopsHer)) lines.insert(lineThrough(queen, target));
    }
    return lines;
}

bool isPeaceful(const Squares& queens, const Squares& walls) {
    return allOf(queens, [&](Square queen) { return linesTo(queen, queens, walls).empty(); });
}

Squares squaresBetween(Square from, Square to) {
    Squares squares;
    if (lineThrough(from, to) == Line::none) return squares;
    const auto toward = [](int at, int goal) { return at + int{at < goal} - int{at > goal}; };
    const auto next = [&](Square at) {
        return Square{toward(at.row, to.row), toward(at.col, to.col)};
    };
    for (Square at = next(from); at != to; at = next(at)) squares.push_back(at);
    return squares;
}

Squares squaresOf(const Columns& columns) {
    Squares squares;
    squares.reserve(columns.size());
    for (const int col : columns) squares.push_back({static_cast<int>(squares.size()), col});
    return squares;
}

std::string toText(Square square) {
    return "(" + std::to_string(square.row) + ", " + std::to_string(square.col) + ")";
}

}  // namespace kit
