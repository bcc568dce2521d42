#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numRows();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row >= numQueens()) return true;
    for (int col = 0; col < numQueens(); col++) {
        Location loc(row, col);
        if (!board.isEmpty(loc)) continue;
        addQueen(loc);
        display.showGrid();
        if (locationIsOK(loc) && placeQueen(row + 1)) return true;
        board.remove(loc);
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
