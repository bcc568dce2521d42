#include "kit/model/board.hpp"

#include <algorithm>
#include <set>

namespace kit {

void Board::apply(const Event& event) {
    if (event.kind == EventKind::add && !has(event.square)) squares.push_back(event.square);
    if (event.kind == EventKind::remove) std::erase(squares, event.square);
}

bool Board::has(Square square) const {
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

std::optional<Square> Board::queenInRow(int row) const {
    for (const Square queen : squares) {
        if (queen.row == row) return queen;
    }
    return std::nullopt;
}

std::optional<Columns> Board::columnsAbove(int row) const {
    if (row < 0 || row > count()) return std::nullopt;
    Columns columns(static_cast<std::size_t>(row), -1);
    int found = 0;
    for (const Square queen : squares) {
        if (queen.row >= row) continue;
        int& column = columns.at(static_cast<std::size_t>(queen.row));
        if (column != -1) return std::nullopt;
        column = queen.col;
        found++;
    }
    if (found != row) return std::nullopt;
    return columns;
}

bool Board::isFull(int size) const {
    return count() == size && columnsAbove(size).has_value();
}

Board boardBefore(const Trace& trace, std::size_t event) {
    Board board;
    for (std::size_t i = 0; i < std::min(event, trace.events.size()); i++) {
        board.apply(trace.events[i]);
    }
    return board;
}

Board finalBoard(const Trace& trace) {
    return boardBefore(trace, trace.events.size());
}

bool removesEachInTurn(const Trace& trace) {
    std::vector<Square> queens = squaresOf(trace.scenario.boards.front());
    Board board;
    for (const Event& event : trace.events) {
        board.apply(event);
        if (event.kind != EventKind::request) continue;
        if (queens.empty() || board.queens() != queens) return false;
        queens.pop_back();
    }
    return board.count() == 0;
}

bool buildsEveryBoard(const Trace& trace) {
    std::set<Columns> unbuilt(trace.scenario.boards.begin(), trace.scenario.boards.end());
    unbuilt.erase(Columns{});
    Board board;
    for (const Event& event : trace.events) {
        board.apply(event);
        if (event.kind != EventKind::add) continue;
        unbuilt.erase(board.columnsAbove(board.count()).value_or(Columns{}));
    }
    return unbuilt.empty();
}

}  // namespace kit
