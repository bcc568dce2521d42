#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row >= numQueens()) {
        return true;
    }
    for (int c = 0; c < numQueens(); c++) {
        if (locationIsOK(Location(row, c))) {
            addQueen(Location(row, c));
            display.showGrid();
            if (placeQueen(row + 1)) {
                return true;
            }
            removeQueen(Location(row, c));
        }
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    for (GridObject q : board.allObjects()) {
        int dc = q.location().col() - loc.col();
        if (dc == 0) return false;
        if (abs((q.location().row() - loc.row()) / dc) == 1) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
