#include "nqueens.hpp"

int NQueens::numQueens() const {
return board.numRows();
}
bool NQueens::solve() {
return placeQueen(0);
}
bool NQueens::placeQueen(int row) {
if (row == numQueens()) return true;
for (int c = 0; c < numQueens(); c++) {
Location l(row, c);
if (locationIsOK(l)) {
addQueen(l); display.showGrid();
placeQueen(row+1);
if (placeQueen(row + 1)) return true;
removeQueen(l); display.showGrid();
}
}
return false;
}
bool NQueens::locationIsOK(Location loc) const {
for (const auto& q : board.allObjects()) {
int dr = loc.row() - q.location().row(), dc = loc.col() - q.location().col();
if (dc == 0 || dr == dc || dr == -dc) return false;
}
return true;
}
void NQueens::addQueen(Location loc) {
board.add(Queen(), loc);
}
void NQueens::removeQueen(Location loc) {
board.remove(loc);
}

