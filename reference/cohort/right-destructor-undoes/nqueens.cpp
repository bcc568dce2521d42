// CS 112, lab 9 (recursion)
#include "nqueens.hpp"

struct Undo {
    NQueens& game;
    GridDisplay& screen;
    Location where;
    bool keep = false;
    ~Undo() {
        if(!keep) {
            game.removeQueen(where);
            screen.showGrid();
        }
    }
};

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
    if(row == numQueens()) return true;
    for(int c = 0; c < numQueens(); ++c) {
        if(locationIsOK({row, c})) {
            addQueen({row, c});
            display.showGrid();
            Undo undo{*this, display, {row, c}};
            undo.keep = placeQueen(row + 1);
            if(undo.keep) return true;
        }
    }
    return false;
}

// Returns true if no queen attacks loc. You may count on one queen in each row above loc, and
// none below it.
bool NQueens::locationIsOK(Location loc) const {
    bool safe = true;
    for(auto piece : board.allObjects()) {
        int dy = loc.row() - piece.location().row();
        int dx = loc.col() - piece.location().col();
        if(dx == 0) {
            safe = false;
        } else if(dx == dy || dx == -dy) {
            safe = false;
        }
    }
    return safe;
}

// Puts a queen on the board at loc. Does not redraw. This one is written for you.
void NQueens::addQueen(Location loc) {
    board.add(Queen(), loc);
}

// Takes the queen at loc off the board. Does not redraw.
void NQueens::removeQueen(Location loc) {
    board.remove(loc);
}
