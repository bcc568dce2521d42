// Tests of your own. They earn no points, and are not handed in.
// To run them: cmake --build --preset student, and then ctest --preset student -L my-tests
#include <gtest/gtest.h>

#include "nqueens.hpp"

// A display that draws nothing.
class NoDisplay : public GridDisplay {
public:
    void showGrid() override {}
};

// A test sets something up, calls your code, and says what it expects. Copy this one, give the
// copy a new name, and try removeQueen or locationIsOK.
TEST(MyTests, AddQueenFillsASquare) {
    BoundedGrid board(4, 4);
    NoDisplay display;
    NQueens puzzle(board, display);

    puzzle.addQueen(Location(0, 1));

    EXPECT_FALSE(board.isEmpty(Location(0, 1)));
    EXPECT_EQ(board.numObjects(), 1);
}
