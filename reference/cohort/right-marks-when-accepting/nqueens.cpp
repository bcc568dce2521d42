#include "nqueens.hpp"

bool column[64], rising[64], falling[64];

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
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
    int up = loc.row() + loc.col(), down = loc.row() - loc.col() + numQueens();
    if (column[loc.col()] || rising[up] || falling[down]) return false;
    column[loc.col()] = rising[up] = falling[down] = true;
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
    column[loc.col()] = rising[loc.row() + loc.col()] = false;
    falling[loc.row() - loc.col() + numQueens()] = false;
}
