// After exercise 6: the solutions are counted.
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
    for (int above = 0; above < loc.row(); above++) {
        const int reach = loc.row() - above;
        if (board.objectAt(Location(above, loc.col())) != nullptr) return false;
        if (board.objectAt(Location(above, loc.col() - reach)) != nullptr) return false;
        if (board.objectAt(Location(above, loc.col() + reach)) != nullptr) return false;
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
