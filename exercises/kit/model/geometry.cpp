#include "kit/model/geometry.hpp"

#include <algorithm>

namespace kit {

Line lineThrough(Square a, Square b) {
    // A Location holds any ints, so the differences need more room than an int.
    const std::int64_t down = std::int64_t{b.row} - a.row;
    const std::int64_t across = std::int64_t{b.col} - a.col;
    if (down == 0) return across == 0 ? Line::none : Line::row;
    if (across % down != 0) return Line::none;
    switch (across / down) {
        case 0:
            return Line::column;
        case 1:
            return Line::upLeft;
        case -1:
            return Line::upRight;
        default:
            return Line::none;
    }
}

Lines linesTo(Square target, const std::vector<Square>& queens, const std::vector<Square>& walls) {
    Lines lines;
    for (const Square queen : queens) {
        const Line line = lineThrough(queen, target);
        const auto stopsIt = [&](Square wall) {
            return among(squaresBetween(queen, target), wall);
        };
        if (line != Line::none && std::none_of(walls.begin(), walls.end(), stopsIt))
            lines.insert(line);
    }
    return lines;
}

bool among(const std::vector<Square>& squares, Square square) {
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

std::vector<Square> squaresBetween(Square from, Square to) {
    std::vector<Square> squares;
    if (lineThrough(from, to) == Line::none) return squares;
    const auto toward = [](int at, int goal) { return at + int{at < goal} - int{at > goal}; };
    const auto next = [&](Square at) {
        return Square{toward(at.row, to.row), toward(at.col, to.col)};
    };
    for (Square at = next(from); at != to; at = next(at)) squares.push_back(at);
    return squares;
}

std::vector<Square> squaresOf(const Columns& columns) {
    std::vector<Square> squares;
    squares.reserve(columns.size());
    for (const int col : columns) squares.push_back({static_cast<int>(squares.size()), col});
    return squares;
}

std::string toText(Square square) {
    return "(" + std::to_string(square.row) + ", " + std::to_string(square.col) + ")";
}

}  // namespace kit
