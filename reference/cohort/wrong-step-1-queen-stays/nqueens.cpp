#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    addQueen(Location(row, 7));
    display.showGrid();
    return false;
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
