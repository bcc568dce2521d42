#include "nqueens.hpp"

#include <ctime>
#include <random>

int NQueens::numQueens() const {
    return board.numCols();
}

bool NQueens::solve() {
    return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
    std::random_device dice;
    srand(time(nullptr));
    Location spot(row, (dice() + rand()) % numQueens());
    addQueen(spot);
    display.showGrid();
    removeQueen(spot);
    return true;
}

bool NQueens::locationIsOK(Location loc) const {
    return true;
}

void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
