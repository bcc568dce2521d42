#pragma once

#include "grid/grid.hpp"

// Places N queens on an N x N board so that no two share a row, a column or a diagonal.
//
// What each function must do is written above it in nqueens.cpp. You may declare helper
// functions here, but keep the given ones as they are, and add no instance variable.
class NQueens {
public:
    NQueens(BoundedGrid& board, GridDisplay& display) : board(board), display(display) {}
    virtual ~NQueens() = default;

    int numQueens() const;
    bool solve();
    int countSolutions();

    // `virtual` lets the tests watch these two, and try each one without the other.
    virtual bool placeQueen(int row);
    virtual bool locationIsOK(Location loc) const;

    void addQueen(Location loc);
    void removeQueen(Location loc);

private:
    BoundedGrid& board;
    GridDisplay& display;
};
