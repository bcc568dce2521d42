// After exercise 9: the same search, for numbers that add up to a target.
#include "nqueens.hpp"

int NQueens::numQueens() const {
    return board.numRows();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    if (row >= numQueens()) return true;
    for (int column = 0; column < board.numCols(); column++) {
        const Location square(row, column);
        if (!locationIsOK(square)) continue;
        addQueen(square);
        display.showGrid();
        if (placeQueen(row + 1)) return true;
        removeQueen(square);
        display.showGrid();
    }
    return false;
}

bool NQueens::locationIsOK(Location loc) const {
    for (int above = 0; above < loc.row(); above++) {
        const int reach = loc.row() - above;
        if (board.objectAt(Location(above, loc.col())) != nullptr) return false;
        if (board.objectAt(Location(above, loc.col() - reach)) != nullptr) return false;
        if (board.objectAt(Location(above, loc.col() + reach)) != nullptr) return false;
    }
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}

static bool pickFrom(const std::vector<int>& numbers, std::size_t next, int missing,
                     std::vector<int>& chosen) {
    if (missing == 0) return true;
    if (missing < 0 || next == numbers.size()) return false;
    chosen.push_back(numbers[next]);
    if (pickFrom(numbers, next + 1, missing - numbers[next], chosen)) return true;
    chosen.pop_back();
    return pickFrom(numbers, next + 1, missing, chosen);
}

bool subsetSum(const std::vector<int>& numbers, int target, std::vector<int>& chosen) {
    return pickFrom(numbers, 0, target, chosen);
}
