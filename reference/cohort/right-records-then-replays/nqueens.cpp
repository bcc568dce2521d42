// Your work goes in this file. Start with the handout of exercise 0.
// grid/grid.hpp lists what `board` and `display` can do.
#include "nqueens.hpp"

// Returns how many queens are to be placed: the board's size, whatever is on it right now.
int NQueens::numQueens() const
{
	return board.numRows();
}

// Solves the puzzle, starting from an empty board.
// Returns true with a solution on the board, or false with the board empty.
bool NQueens::solve()
{
	return placeQueen(0);
}

// Places the queen of this row and the queens of all rows below it. Rows start at 0.
// Returns true with all of them on the board, or false with the board as it was.
bool NQueens::placeQueen(int row)
{
	std::vector<Location> answer;
	if (!explore(row, answer))
	{
		return false;
	}
	for (Location l : answer)
	{
		addQueen(l);
		display.showGrid();
	}
	return true;
}

bool NQueens::explore(int row, std::vector<Location>& answer)
{
	if (row == numQueens())
	{
		return true;
	}
	for (int c = 0; c < numQueens(); c++)
	{
		Location l(row, c);
		if (locationIsOK(l))
		{
			addQueen(l);
			display.showGrid();
			bool ok = explore(row + 1, answer);
			removeQueen(l);
			display.showGrid();
			if (ok)
			{
				answer.insert(answer.begin(), l);
				return true;
			}
		}
	}
	return false;
}

// Returns true if no queen attacks loc. You may count on one queen in each row above loc, and
// none below it.
bool NQueens::locationIsOK(Location loc) const
{
	for (const GridObject& other : board.allObjects())
	{
		Location q = other.location();
		if (q.col() == loc.col())
		{
			return false;
		}
		if (std::abs(q.row() - loc.row()) == std::abs(q.col() - loc.col()))
		{
			return false;
		}
	}
	return true;
}

// Puts a queen on the board at loc. Does not redraw. This one is written for you.
void NQueens::addQueen(Location loc)
{
	board.add(Queen(), loc);
}

// Takes the queen at loc off the board. Does not redraw.
void NQueens::removeQueen(Location loc)
{
	board.remove(loc);
}
