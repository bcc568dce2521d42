// Your work goes in this file. Start with the handout of exercise 0.
// grid/grid.hpp lists what `board` and `display` can do.
#include "nqueens.hpp"

// Returns how many queens are to be placed: the board's size, whatever is on it right now.
int NQueens::numQueens() const {
    // TODO (exercise 1)
    return 0;
}

// Solves the puzzle, starting from an empty board.
// Returns true with a solution on the board, or false with the board empty.
bool NQueens::solve() {
    // TODO (exercises 1 to 3)
    return false;
}

// Places the queen of this row and the queens of all rows below it. Rows start at 0.
// Returns true with all of them on the board, or false with the board as it was.
// (`[[maybe_unused]]` only keeps the compiler quiet until you use the parameter.)
bool NQueens::placeQueen([[maybe_unused]] int row) {
    // TODO (exercises 1 to 3)
    return false;
}

// Returns true if no queen attacks loc. You may count on one queen in each row above loc, and
// none below it.
bool NQueens::locationIsOK([[maybe_unused]] Location loc) const {
    // TODO (exercises 4 and 5)
    return true;
}

// Puts a queen on the board at loc. Does not redraw. This one is written for you.
void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

// Takes the queen at loc off the board. Does not redraw.
void NQueens::removeQueen([[maybe_unused]] Location loc) {
    // TODO (exercise 1)
}
