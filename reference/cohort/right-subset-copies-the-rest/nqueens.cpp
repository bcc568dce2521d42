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

using namespace std;

bool subsetSum(const vector<int>& numbers, int target, vector<int>& chosen) {
    if (numbers.empty()) return target == 0;
    vector<int> rest(numbers.begin() + 1, numbers.end());
    if (subsetSum(rest, target, chosen)) return true;
    if (!subsetSum(rest, target - numbers[0], chosen)) return false;
    chosen.push_back(numbers[0]);
    return true;
}
