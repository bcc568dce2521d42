// Your work goes in this file. Start with exercises/0-setup/README.md.
#include "nqueens.hpp"

// Returns how many queens are to be placed.
int NQueens::numQueens() const {
    return board.numRows();
}

// Solves the puzzle, starting from an empty board.
bool NQueens::solve() {
    return placeQueen(0);
}

// Places the queen of this row and the queens of all rows below it.
bool NQueens::placeQueen(int row) {
    if (row == numQueens()) {
        return true;
    }
    for (int col = 0; col < numQueens(); col++) {
        Location square(row, col);
        if (locationIsOK(square)) {
            addQueen(square);
            display.showGrid();
            if (placeQueen(row + 1)) {
                return true;
            }
            removeQueen(square);
            display.showGrid();
        }
    }
    return false;
}

// Returns true if no queen attacks loc.
bool NQueens::locationIsOK(Location loc) const {
    for (GridObject q : board.allObjects()) {
        Location other = q.location();
        if (other.col() == loc.col()) {
            return false;
        }
        int rowDiff = loc.row() - other.row();
        int colDiff = loc.col() - other.col();
        if (abs(rowDiff / colDiff) == 1) {
            return false;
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
