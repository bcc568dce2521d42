#include "kit/model/board.hpp"

#include <set>

namespace kit {

void Board::apply(const Event& event) {
    if (event.kind == EventKind::add && !has(event.square)) squares.push_back(event.square);
    if (event.kind == EventKind::remove) std::erase(squares, event.square);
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
    for (const Square queen : squares) {
        if (queen.row >= row) continue;
        int& column = columns.at(static_cast<std::size_t>(queen.row));
        if (column != -1) return std::nullopt;
        column = queen.col;
    }
    if (among(columns, -1)) return std::nullopt;
    return columns;
}

bool Board::solves(const Scenario& scenario) const {
    return isFull(scenario.size) && isPeaceful(squares, scenario.walls) &&
           !anyOf(scenario.walls, [this](Square wall) { return has(wall); });
}

Board boardBefore(const Trace& trace, EventIndex event) {
    Board board;
    for (std::size_t i = 0; i < std::min(event, trace.events.size()); i++) {
        board.apply(trace.events[i]);
    }
    return board;
}

Board finalBoard(const Trace& trace) {
    return boardBefore(trace, trace.events.size());
}

bool endsEmpty(const Trace& trace) {
    return trace.returned() && finalBoard(trace).count() == 0;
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
