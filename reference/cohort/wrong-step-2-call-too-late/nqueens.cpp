#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row == numQueens()) return true;
    addQueen(Location(row, 1));
    display.showGrid();
    removeQueen(Location(row, 1));
    return placeQueen(row + 1);
}

bool NQueens::locationIsOK(Location loc) const {
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
