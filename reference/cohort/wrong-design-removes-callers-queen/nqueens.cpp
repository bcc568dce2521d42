/*
 * nqueens.cpp
 * Section B, Thursday
 */
#include "nqueens.hpp"

// can a queen on a take one on b?
static bool attacks(Location a, Location b) {
	int rise = a.row() - b.row();
	int run = a.col() - b.col();
	return run == 0 || abs(rise) == abs(run);
}

int NQueens::numQueens() const {
	return board.numRows();
}

bool NQueens::solve() {
	return placeQueen(0);
}

bool NQueens::placeQueen(int row) {
	if (row == numQueens()) {
		return true;
	}
	for (int c = 0; c < numQueens(); c++) {
		Location sq(row, c);
		if (locationIsOK(sq)) {
			addQueen(sq);
			display.showGrid();
			if (placeQueen(row + 1)) {
				return true;
			}
		}
	}
	// the queen before me must be wrong
	if (board.numObjects() > 0) {
		removeQueen(board.allObjects().back().location());
		display.showGrid();
	}
	return false;
}

bool NQueens::locationIsOK(Location loc) const {
	for (GridObject obj : board.allObjects()) {
		if (attacks(obj.location(), loc))
			return false;
	}
	return true;
}

void NQueens::addQueen(Location loc) {
	board.add(Queen(), loc);
}

void NQueens::removeQueen(Location loc) {
	board.remove(loc);
}
