// After exercise 7: a wall holds no queen, and stops an attack.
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

bool NQueens::locationIsOK(Location loc) const {
    if (!board.isEmpty(loc)) return false;
    for (int slant = -1; slant <= 1; slant++) {
        const GridObject* nearest = nullptr;
        for (int up = 1; up <= loc.row() && nearest == nullptr; up++) {
            nearest = board.objectAt(Location(loc.row() - up, loc.col() + slant * up));
        }
        if (nearest != nullptr && nearest->isQueen()) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}

int NQueens::countSolutions() {
    return countFrom(0);
}

int NQueens::countFrom(int row) {
    if (row >= numQueens()) return 1;
    int total = 0;
    for (int column = 0; column < board.numCols(); column++) {
        const Location square(row, column);
        if (!locationIsOK(square)) continue;
        addQueen(square);
        display.showGrid();
        total += countFrom(row + 1);
        removeQueen(square);
        display.showGrid();
    }
    return total;
}
