#include "nqueens.hpp"

int NQueens::numQueens() const {
return board.numRows();
}
bool NQueens::solve() {
for(int r=0;r<numQueens();r++)placeQueen(r); return false;
}
bool NQueens::placeQueen(int row) {
Location l(row,0);
addQueen(l); display.showGrid();

removeQueen(l); display.showGrid();
return false;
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

