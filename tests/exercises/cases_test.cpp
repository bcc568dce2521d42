#include "kit/model/cases.hpp"

#include <gtest/gtest.h>

#include <set>

#include "hidden_cases.hpp"

namespace {

using kit::Columns;
using kit::Family;

TEST(Cases, FullTreesHoldTheKnownNumbersOfSolutions) {
    const std::vector<int> known = {1, 0, 0, 2, 10, 4, 40, 92};
    for (int size = 1; size <= 8; size++) {
        const std::vector<Columns> boards = kit::peacefulBoards(size, 10'000, kit::Dice(0));
        const auto isFull = [size](const Columns& board) { return std::ssize(board) == size; };
        EXPECT_EQ(std::count_if(boards.begin(), boards.end(), isFull),
                  known[static_cast<std::size_t>(size) - 1]);
    }
}

// Each line and distance at which some question's square has just one attacker.
std::set<std::pair<kit::Line, int>> loneAttacks(const kit::Scenario& questions) {
    std::set<std::pair<kit::Line, int>> attacks;
    for (const Columns& board : questions.boards) {
        for (kit::Square at{static_cast<int>(board.size()), 0}; at.col < questions.size; at.col++) {
            std::vector<kit::Square> attackers = kit::squaresOf(board);
            std::erase_if(attackers, [at](kit::Square queen) {
                return kit::lineThrough(queen, at) == kit::Line::none;
            });
            if (attackers.size() != 1) continue;
            attacks.emplace(kit::lineThrough(attackers[0], at), at.row - attackers[0].row);
        }
    }
    return attacks;
}

// So a check that overlooks any one of them is caught without the hidden cases.
TEST(Cases, PublicQuestionsHaveALoneAttackOnEveryLineAtEveryDistance) {
    for (const kit::Case& questions : kit::questionCases()) {
        const int size = questions.scenario.size;
        if (size < 8) continue;
        EXPECT_EQ(std::ssize(loneAttacks(questions.scenario)), 3 * (size - 1)) << size;
    }
}

std::string hiddenText(Family family, std::uint64_t seed) {
    std::string text;
    for (const kit::Case& hidden : reference::hiddenCases(family, seed)) {
        EXPECT_TRUE(hidden.hidden);
        EXPECT_LE(hidden.scenario.size, kit::largestTestedBoard);
        text += encode(hidden.scenario);
    }
    return text;
}

TEST(Cases, HiddenOnesFollowTheSeedAndStayWithinThePublicSizes) {
    for (const Family family :
         {Family::roomy, Family::onePath, Family::deadEnds, Family::noWay, Family::questions}) {
        for (std::uint64_t seed = 0; seed < 10; seed++) {
            EXPECT_EQ(hiddenText(family, seed), hiddenText(family, seed));
            EXPECT_NE(hiddenText(family, seed), hiddenText(family, seed + 1));
        }
    }
}

TEST(Cases, AScenarioSurvivesItsEncoding) {
    const kit::Scenario scenario{
        kit::Action::removeQueens, 9, kit::Script::paths, {{}, {8, 0}}, true};
    const kit::Scenario back = kit::decodeScenario(encode(scenario));
    EXPECT_EQ(back.boards, scenario.boards);
    EXPECT_EQ(encode(back), encode(scenario));
    EXPECT_THROW(kit::decodeScenario("2 4 3 0 1 1 4"), std::invalid_argument);
}

}  // namespace
