#include "nqueens.hpp"

#include <cstdlib>
#include <iostream>

int NQueens::numQueens() const {
    return board.numRows();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row == numQueens()) return true;
    for (int col = board.numCols() - 1; col >= 0; col--) {
        Location loc(row, col);
        if (board.isEmpty(loc) && locationIsOK(loc)) {
            addQueen(loc);
            display.showGrid();
            if (placeQueen(row + 1)) return true;
            removeQueen(loc);
            display.showGrid();
        }
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    for (int side = -1; side <= 1; side++) {
        for (int d = 1; d <= loc.row(); d++) {
            const GridObject* thing = board.objectAt(Location(loc.row() - d, loc.col() + side * d));
            if (thing == nullptr) continue;
            if (thing->isQueen()) return false;
            break;
        }
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
