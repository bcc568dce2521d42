#pragma once

#include "grid/grid.hpp"

class NQueens {
public:
    NQueens(BoundedGrid& board, GridDisplay& display) : board(board), display(display) {}
    virtual ~NQueens() = default;

    int numQueens() const;
    bool solve();
    virtual bool placeQueen(int row);
    virtual bool locationIsOK(Location loc) const;
    void addQueen(Location loc);
    void removeQueen(Location loc);

private:
    bool fill(int row, int left);
    BoundedGrid& board;
    GridDisplay& display;
};
