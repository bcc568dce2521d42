#pragma once

#include "grid/grid.hpp"

class NQueens {
public:
    NQueens(BoundedGrid& board, GridDisplay& display) : board(board), display(display) {}
    ~NQueens() = default;

    int numQueens() const;
    bool solve();
    bool placeQueen(int row);
    bool locationIsOK(const Location& loc);
    void addQueen(Location loc);
    void removeQueen(Location loc);

private:
    BoundedGrid& board;
    GridDisplay& display;
};
