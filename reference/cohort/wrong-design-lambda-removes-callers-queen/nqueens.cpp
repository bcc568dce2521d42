#include "nqueens.hpp"
#include <iostream>
#include <functional>

int NQueens::numQueens() const {
    return board.numRows();
}
bool NQueens::solve() {
    return placeQueen(0);
}
bool NQueens::placeQueen(int row) {
    std::function<bool(int, Location)> go = [&](int r, Location above) {
    if (r >= numQueens()) return true;
    for (int col = 0; col < numQueens(); col++) {
        if (!locationIsOK(Location(r, col))) continue;
        addQueen(Location(r, col));
        display.showGrid();
        if (go(r + 1, Location(r, col))) return true;
    }
    if (r > 0) removeQueen(above);
    return false; };
    return go(row, Location());
}
bool NQueens::locationIsOK(Location loc) const {
    for (int r = 0; r < loc.row(); r++) {
        int d = loc.row() - r;
        if (board.objectAt(Location(r, loc.col())) != nullptr) return false;
        if (loc.col() - d >= 0 && board.objectAt(Location(r, loc.col() - d)) != nullptr) return false;
        if (loc.col() + d < numQueens() && board.objectAt(Location(r, loc.col() + d)) != nullptr) return false;
    }
    return true;
}
void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}
void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
