// The solution after exercise 2.
#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numRows();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row >= numQueens()) return true;
    const Location square(row, 0);
    addQueen(square);
    display.showGrid();
    placeQueen(row + 1);
    removeQueen(square);
    display.showGrid();
    return false;
}

bool NQueens::locationIsOK([[maybe_unused]] Location loc) const {
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
