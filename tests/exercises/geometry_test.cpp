#include "kit/model/geometry.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <random>

#include "engine/base/text.hpp"
#include "engine/model/kit.hpp"

namespace {

using kit::Line;
using kit::Square;

// The oracle slides a queen square by square, and does no arithmetic on differences.
Line lineByWalking(Square from, Square to, std::vector<Square>& passed) {
    const std::vector<std::pair<Square, Line>> directions = {
        {{0, 1}, Line::row},      {{0, -1}, Line::row},    {{1, 0}, Line::column},
        {{-1, 0}, Line::column},  {{1, 1}, Line::upLeft},  {{-1, -1}, Line::upLeft},
        {{-1, 1}, Line::upRight}, {{1, -1}, Line::upRight}};
    for (const auto& [step, line] : directions) {
        passed.clear();
        for (Square at = from; passed.size() < 20; passed.push_back(at)) {
            at = {at.row + step.row, at.col + step.col};
            if (at == to) return line;
        }
    }
    passed.clear();
    return Line::none;
}

TEST(Geometry, AgreesWithASlidingQueen) {
    for (unsigned seed = 0; seed < 20; seed++) {
        std::mt19937 random(seed);
        const auto coordinate = [&random] { return static_cast<int>(random() % 16) - 2; };
        for (int i = 0; i < 1000; i++) {
            const Square a{coordinate(), coordinate()};
            const Square b{coordinate(), coordinate()};
            std::vector<Square> passed;
            ASSERT_EQ(kit::lineThrough(a, b), lineByWalking(a, b, passed))
                << kit::toText(a) << kit::toText(b);
            ASSERT_EQ(kit::squaresBetween(a, b), passed) << kit::toText(a) << kit::toText(b);
        }
    }
}

TEST(Geometry, DoesNotOverflow) {
    EXPECT_EQ(kit::lineThrough({INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}), Line::upLeft);
    EXPECT_EQ(kit::lineThrough({INT_MIN, INT_MAX}, {INT_MAX, INT_MIN}), Line::upRight);
}

TEST(Picture, JoinsTheAttackerToTheSquare) {
    const nqlab::Picture picture{.size = 3,
                                 .pieces = {{0, 2}},
                                 .marked = Square{2, 0},
                                 .attacker = Square{0, 2},
                                 .blocks = {{2, 2}}};
    EXPECT_EQ(nqlab::join(kit::drawBoard(picture, {}), "\n"),
              "      0  1  2\n"
              "   0  .  .  Q\n"
              "   1  .  /  .\n"
              "   2 [?] .  #");
}

}  // namespace
