// Lab 7 - Priya
#include "nqueens.hpp"
#include <iostream>
using namespace std;

int NQueens::numQueens() const
{
    int n = board.numCols();
    return n;
}

bool NQueens::solve()
{
    bool result = placeQueen(0);
    return result;
}

bool NQueens::placeQueen([[maybe_unused]] int row)
{
    // base case
    if (row >= numQueens())
        return true;

    bool done = false;
    int c = 0;
    while (c < numQueens())
    {
        Location spot = Location(row, c);
        if (locationIsOK(spot) == true)
        {
            addQueen(spot);
            display.showGrid();
            done = placeQueen(row + 1);
            if (done == false)
            {
                // backtrack
                removeQueen(spot);
                display.showGrid();
            }
        }
        c++;
    }
    return done;
}

bool NQueens::locationIsOK([[maybe_unused]] Location loc) const
{
    // column
    for (int i = 0; i < loc.row(); i++)
    {
        if (!board.isEmpty(Location(i, loc.col())))
            return false;
    }

    // up and left
    int r = loc.row() - 1;
    int c = loc.col() - 1;
    while (r >= 0 && c >= 0)
    {
        if (!board.isEmpty(Location(r, c)))
            return false;
        r--;
        c--;
    }

    // up and right
    r = loc.row() - 1;
    c = loc.col() + 1;
    while (r >= 0 && c < board.numCols())
    {
        if (!board.isEmpty(Location(r, c)))
            return false;
        r--;
        c++;
    }
    return true;
}

void NQueens::addQueen(Location loc)
{
    board.add(Queen(), loc);
}

void NQueens::removeQueen([[maybe_unused]] Location loc)
{
    board.remove(loc);
}
