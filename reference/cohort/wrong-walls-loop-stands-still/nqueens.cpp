#include "nqueens.hpp"

#include <cstdlib>
#include <iostream>

int NQueens::numQueens() const {
    return board.numRows();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row == numQueens()) return true;
    for (int col = 0; col < board.numCols(); col++) {
        Location loc(row, col);
        if (locationIsOK(loc)) {
            addQueen(loc);
            display.showGrid();
            if (placeQueen(row + 1)) return true;
            removeQueen(loc);
            display.showGrid();
        }
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    if (!board.isEmpty(loc)) return false;
    for (int side = -1; side <= 1; side++) {
        int d = 1;
        while (d <= loc.row()) {
            const GridObject* thing = board.objectAt(Location(loc.row() - d, loc.col() + side * d));
            if (thing != nullptr && !thing->isQueen()) continue;
            if (thing != nullptr) return false;
            d++;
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

int NQueens::countFrom(int row) {
    if (row == numQueens()) return 1;
    int total = 0;
    for (int col = 0; col < numQueens(); col++) {
        Location loc(row, col);
        if (locationIsOK(loc)) {
            addQueen(loc);
            total += countFrom(row + 1);
            removeQueen(loc);
        }
    }
    return total;
}

int NQueens::countSolutions() {
    return countFrom(0);
}
