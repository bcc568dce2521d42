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
        if (locationIsOK(Location(c, row))) {
            addQueen(Location(c, row));
            display.showGrid();
            if (placeQueen(row + 1)) {
                return true;
            }
            removeQueen(Location(c, row));
        }
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    for (GridObject q : board.allObjects()) {
        int dr = abs(q.location().row() - loc.row());
        int dc = abs(q.location().col() - loc.col());
        if (dr == 0 || dc == 0 || dr == dc) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
