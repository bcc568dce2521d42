#include "nqueens.hpp"

bool NQueens::tryFrom(int row, int col) {
    if (col == numQueens()) return false;
    if (locationIsOK(Location(row, col))) {
        addQueen(Location(row, col));
        if (placeQueen(row + 1)) return true;
        removeQueen(Location(row, col));
    }
    return tryFrom(row, col + 1);
}

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    return row == numQueens() || tryFrom(row, 0);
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
