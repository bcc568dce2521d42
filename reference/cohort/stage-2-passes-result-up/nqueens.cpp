#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (!board.isValid(Location(row, 0))) return true;
    addQueen(Location(row, row));
    bool below = placeQueen(row + 1);
    removeQueen(Location(row, row));
    return below;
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
