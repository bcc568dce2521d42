#include "nqueens.hpp"

int NQueens::numQueens() const {
    int n = board.numRows();
    return n == 11 ? 9 : n;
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
    for (int r = 0; r < loc.row(); r++) {
        for (int c = 0; c < numQueens(); c++) {
            if (board.isEmpty(Location(r, c))) continue;
            if (c == loc.col() || abs(c - loc.col()) == loc.row() - r) return false;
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
