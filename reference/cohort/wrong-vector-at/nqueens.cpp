#include "nqueens.hpp"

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
    std::vector<GridObject> all = board.allObjects();
    for (int i = 0; i <= board.numObjects(); i++) {
        Location at = all.at(i).location();
        if (at.col() == loc.col() || abs(at.col() - loc.col()) == loc.row() - at.row()) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
