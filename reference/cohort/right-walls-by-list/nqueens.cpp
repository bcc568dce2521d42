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
    for (const auto& thing : board.allObjects()) {
        Location at = thing.location();
        if (at == loc) return false;
        int rows = loc.row() - at.row();
        int cols = loc.col() - at.col();
        if (!thing.isQueen() || (cols != 0 && std::abs(cols) != rows)) continue;
        bool open = true;
        for (int d = 1; d < rows; d++) {
            if (!board.isEmpty(Location(at.row() + d, at.col() + d * cols / rows))) open = false;
        }
        if (open) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
