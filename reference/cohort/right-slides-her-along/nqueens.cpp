/*
 * nqueens.cpp
 * Section B, Thursday
 */
#include "nqueens.hpp"

// Returns how many queens are to be placed: the board's size, whatever is on it right now.
int NQueens::numQueens() const {
	return board.numRows();
}

// Solves the puzzle, starting from an empty board.
// Returns true with a solution on the board, or false with the board empty.
bool NQueens::solve() {
	return placeQueen(0);
}

// Places the queen of this row and the queens of all rows below it. Rows start at 0.
// Returns true with all of them on the board, or false with the board as it was.
bool NQueens::placeQueen(int row) {
	if (row == numQueens()) return true;
	int standing = -1;
	for (int c = 0; c < numQueens(); c++) {
		if (!locationIsOK(Location(row, c))) continue;
		if (standing >= 0) removeQueen(Location(row, standing));
		addQueen(Location(row, c));
		standing = c;
		display.showGrid();
		if (placeQueen(row + 1)) return true;
	}
	// leave the board how we found it
	if (standing >= 0) {
		removeQueen(Location(row, standing));
		display.showGrid();
	}
	return false;
}

// Returns true if no queen attacks loc. You may count on one queen in each row above loc, and
// none below it.
bool NQueens::locationIsOK(Location loc) const {
	int hits = 0;
	int left = loc.col();
	int right = loc.col();
	for (int y = loc.row() - 1; y >= 0; y--) {
		left--;
		right++;
		if (board.objectAt(Location(y, loc.col()))) hits++;
		if (board.objectAt(Location(y, left))) hits++;
		if (board.objectAt(Location(y, right))) hits++;
	}
	return hits == 0;
}

// Puts a queen on the board at loc. Does not redraw. This one is written for you.
void NQueens::addQueen(Location loc) {
	board.add(Queen(), loc);
}

// Takes the queen at loc off the board. Does not redraw.
void NQueens::removeQueen(Location loc) {
	board.remove(loc);
}
