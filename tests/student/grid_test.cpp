#include "grid/grid.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <map>
#include <random>
#include <sstream>

namespace {

// The grid's rules again, on a map.
struct GridModel {
    int rows;
    int cols;
    std::map<std::pair<int, int>, Crown> queens;

    bool inside(int row, int col) const { return row >= 0 && col >= 0 && row < rows && col < cols; }
};

void expectSameObjects(const BoundedGrid& grid, const GridModel& model) {
    std::vector<std::pair<const std::pair<int, int>, Crown>> listed;
    for (const GridObject& object : grid.allObjects()) {
        listed.push_back({{object.location().row(), object.location().col()}, object.crown()});
    }
    EXPECT_TRUE(std::equal(listed.begin(), listed.end(), model.queens.begin(), model.queens.end()));
    EXPECT_EQ(grid.numObjects(), std::ssize(model.queens));
}

void expectSameSquare(const BoundedGrid& grid, const GridModel& model, Location loc) {
    const bool inside = model.inside(loc.row(), loc.col());
    const bool taken = model.queens.contains({loc.row(), loc.col()});
    EXPECT_EQ(grid.isValid(loc), inside);
    EXPECT_EQ(grid.isEmpty(loc), inside && !taken);
    EXPECT_EQ(grid.objectAt(loc) != nullptr, taken);
}

bool addIsAccepted(BoundedGrid& grid, Crown crown, Location loc) try {
    grid.add(Queen(crown), loc);
    return true;
} catch (const std::logic_error& error) {
    std::ostringstream square;
    square << loc;
    EXPECT_NE(std::string(error.what()).find(square.str()), std::string::npos) << error.what();
    return false;
}

TEST(Grid, AgreesWithAMapUnderRandomUse) {
    for (unsigned seed = 0; seed < 50; seed++) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto below = [&random](int bound) {
            return static_cast<int>(random() % 1000) % bound;
        };
        GridModel model{1 + below(6), 1 + below(6)};
        BoundedGrid grid(model.rows, model.cols);
        for (int step = 0; step < 200; step++) {
            const Location loc(below(10) - 2, below(10) - 2);
            const std::pair key(loc.row(), loc.col());
            if (below(3) == 0) {
                grid.remove(loc);
                model.queens.erase(key);
            } else {
                const Crown crown = below(2) == 0 ? Crown::gold : Crown::silver;
                EXPECT_EQ(
                    addIsAccepted(grid, crown, loc),
                    model.inside(loc.row(), loc.col()) && model.queens.emplace(key, crown).second);
            }
            expectSameSquare(grid, model, loc);
            expectSameObjects(grid, model);
        }
    }
}

TEST(Grid, TakesAnyIntsAsALocation) {
    BoundedGrid grid(8, 8);
    for (const int far : {INT_MIN, INT_MAX}) {
        grid.remove(Location(far, far));
        expectSameSquare(grid, {8, 8}, Location(far, 0));
        expectSameSquare(grid, {8, 8}, Location(0, far));
    }
}

TEST(Grid, AssignmentCopiesSizeAndObjects) {
    BoundedGrid from(3, 5);
    from.add(Queen(Crown::silver), Location(2, 4));
    for (BoundedGrid to : {BoundedGrid(3, 5), BoundedGrid(7, 7)}) {
        to.add(Queen(), Location(2, 4));
        to.add(ColorBlock(Color::red), Location(0, 0));
        to = from;
        EXPECT_EQ(to.numCols(), 5);
        expectSameObjects(to, {3, 5, {{{2, 4}, Crown::silver}}});
    }
}

TEST(Grid, NeedsAtLeastOneSquare) {
    EXPECT_THROW(BoundedGrid(0, 3), std::invalid_argument);
}

}  // namespace
