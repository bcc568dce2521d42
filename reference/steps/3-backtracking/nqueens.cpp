// The solution after exercise 3.
#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numRows();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row >= numQueens()) return true;
    for (int column = 0; column < board.numCols(); column++) {
        const Location square(row, column);
        if (!locationIsOK(square)) continue;
        addQueen(square);
        display.showGrid();
        if (placeQueen(row + 1)) return true;
        removeQueen(square);
        display.showGrid();
    }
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
