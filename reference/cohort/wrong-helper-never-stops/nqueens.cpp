#include "nqueens.hpp"

static bool isClear(const BoundedGrid& grid, int r, int c, int step) {
    if (grid.objectAt(Location(r, c))) return false;
    return isClear(grid, r - 1, c + step, step);
}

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
    return isClear(board, loc.row(), loc.col(), 0) && isClear(board, loc.row(), loc.col(), 1) &&
           isClear(board, loc.row(), loc.col(), -1);
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
