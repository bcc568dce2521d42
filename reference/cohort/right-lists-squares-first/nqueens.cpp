#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row == numQueens()) return true;
    std::vector<Location> free;
    for (int c = 0; c < numQueens(); c++) {
        if (locationIsOK(Location(row, c))) free.push_back(Location(row, c));
    }
    for (Location spot : free) {
        addQueen(spot);
        if (placeQueen(row + 1)) return true;
        removeQueen(spot);
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    for (int r = 0; r < loc.row(); r++) {
        for (int c = 0; c < numQueens(); c++) {
            if (board.isEmpty(Location(r, c))) continue;
            if (c == loc.col() || abs(c - loc.col()) == loc.row() - r) return false;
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
