// N Queens lab
#include "nqueens.hpp"

// can a queen on a take one on b?
static bool attacks(Location a, Location b) {
  int rise = a.row() - b.row();
  int run = a.col() - b.col();
  return run == 0 || abs(rise) == abs(run);
}

struct Solved {};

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
  try {
    search(row);
  } catch (const Solved&) {
    return true;
  }
  return false;
}

void NQueens::search(int row) {
  if (row == numQueens()) {
    throw Solved();
  }
  for (int c = 0; c < numQueens(); c++) {
    if (locationIsOK(Location(row, c))) {
      addQueen(Location(row, c));
      display.showGrid();
      search(row + 1);
      removeQueen(Location(row, c));
      display.showGrid();
    }
  }
}

// Returns true if no queen attacks loc. You may count on one queen in each row above loc, and
// none below it.
bool NQueens::locationIsOK(Location loc) const {
  for (GridObject obj : board.allObjects()) {
    if (attacks(obj.location(), loc))
      return false;
  }
  return true;
}

// Puts a queen on the board at loc. Does not redraw. This one is written for you.
void NQueens::addQueen(Location loc) {
  board.add(Queen(), loc);
}

// Takes the queen at loc off the board. Does not redraw.
void NQueens::removeQueen(Location loc) {
  board.remove(loc);
}
