#include "nqueens.hpp"

bool NQueens::fill(int row, int left) {
    if (left == 1) return true;
    for (int c = numQueens() - 1; c >= 0; c--) {
        if (!locationIsOK(Location(row, c))) continue;
        addQueen(Location(row, c));
        if (fill(row + 1, left - 1)) return true;
        removeQueen(Location(row, c));
    }
    return false;
}

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    return fill(row, numQueens() - row);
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
