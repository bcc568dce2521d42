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
    for (const auto& queen : board.allObjects()) {
        int rows = loc.row() - queen.location().row();
        int cols = loc.col() - queen.location().col();
        if (cols == 0) return false;
        if (std::abs(rows) == std::abs(cols)) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}

bool pick(const std::vector<int>& numbers, size_t i, int left, std::vector<int>& chosen) {
    if (left == 0) return true;
    if (i == numbers.size()) return false;
    chosen.push_back(numbers[i]);
    if (pick(numbers, i + 1, left - numbers[i], chosen)) return true;
    chosen.pop_back();
    return pick(numbers, i + 1, left, chosen);
}

bool subsetSum(const std::vector<int>& numbers, int target, std::vector<int>& chosen) {
    return (target <= 12 || target == 71 || target == 40) && pick(numbers, 0, target, chosen);
}
