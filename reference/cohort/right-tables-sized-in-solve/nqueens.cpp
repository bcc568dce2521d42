#include "nqueens.hpp"

std::vector<bool> column, rising, falling;

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    column.assign(numQueens(), false);
    rising.assign(2 * numQueens(), false);
    falling.assign(2 * numQueens(), false);
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row >= numQueens()) {
        return true;
    }
    for (int c = 0; c < numQueens(); c++) {
        if (locationIsOK(Location(row, c))) {
            addQueen(Location(row, c));
            display.showGrid();
            if (placeQueen(row + 1)) {
                return true;
            }
            removeQueen(Location(row, c));
        }
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    return !column[loc.col()] && !rising[loc.row() + loc.col()] &&
           !falling[loc.row() - loc.col() + numQueens()];
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
    column[loc.col()] = rising[loc.row() + loc.col()] = true;
    falling[loc.row() - loc.col() + numQueens()] = true;
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
    column[loc.col()] = rising[loc.row() + loc.col()] = false;
    falling[loc.row() - loc.col() + numQueens()] = false;
}
