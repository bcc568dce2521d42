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
        addQueen(loc);
        display.showGrid();
        if (locationIsOK(loc) && placeQueen(row + 1)) return true;
        board.remove(loc);
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    for (int d = 1; d <= loc.row(); d++) {
        int r = loc.row() - d;
        if (board.objectAt(Location(r, loc.col()))) return false;
        if (board.objectAt(Location(r, loc.col() - d))) return false;
        if (board.objectAt(Location(r, loc.col() + d))) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}

int NQueens::countFrom(int row) {
    if (row == numQueens()) return 1;
    int total = 0;
    for (int col = 0; col < numQueens(); col++) {
        Location loc(row, col);
        addQueen(loc);
        display.showGrid();
        if (locationIsOK(loc)) total += countFrom(row + 1);
        removeQueen(loc);
        display.showGrid();
    }
    return total;
}
