#include "nqueens.hpp"

int NQueens::numQueens() const {
return board.numRows();
}
bool NQueens::solve() {
return placeQueen(0);
}
bool NQueens::placeQueen(int row) {
if(row>=numQueens())return false;
Location l(row,5);
addQueen(l); display.showGrid();
placeQueen(row+1);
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

