#include "nqueens.hpp"

#include <set>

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
    std::set<std::pair<int, int>> attacked;
    for (GridObject q : board.allObjects()) {
        for (int k = -numQueens(); k <= numQueens(); k++) {
            attacked.insert({q.location().row() + k, q.location().col()});
            attacked.insert({q.location().row() + k, q.location().col() + k});
            attacked.insert({q.location().row() + k, q.location().col() - k});
        }
    }
    return attacked.count({loc.row(), loc.col()}) == 0;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
