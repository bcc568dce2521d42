#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "nqueens.hpp"

// You write this function, in nqueens.cpp.
bool subsetSum(const std::vector<int>& numbers, int target, std::vector<int>& chosen);

// Any numbers that add up to the target will do, in any order.
static void expectSubset(std::vector<int> numbers, int target) {
    SCOPED_TRACE("numbers " + testing::PrintToString(numbers) + ", target " +
                 std::to_string(target));
    std::vector<int> chosen;
    ASSERT_TRUE(subsetSum(numbers, target, chosen));

    const int sumOfChosen = std::accumulate(chosen.begin(), chosen.end(), 0);
    ASSERT_EQ(sumOfChosen, target) << "chosen is " << testing::PrintToString(chosen);

    std::sort(numbers.begin(), numbers.end());
    std::sort(chosen.begin(), chosen.end());
    const bool usesEachOnceAtMost =
        std::includes(numbers.begin(), numbers.end(), chosen.begin(), chosen.end());
    ASSERT_TRUE(usesEachOnceAtMost) << "chosen is " << testing::PrintToString(chosen);
}

static void expectNoSubset(const std::vector<int>& numbers, int target) {
    SCOPED_TRACE("numbers " + testing::PrintToString(numbers) + ", target " +
                 std::to_string(target));
    std::vector<int> chosen;
    ASSERT_FALSE(subsetSum(numbers, target, chosen));
    ASSERT_EQ(chosen, std::vector<int>());
}

// To take the numbers as they come is enough for these.
TEST(FindsASubset, OfOneNumber) {
    expectSubset({4}, 4);
}

TEST(FindsASubset, OfAllTheNumbers) {
    expectSubset({3, 5, 2}, 10);
}

TEST(FindsASubset, OfNoNumbers) {
    expectSubset({3, 5}, 0);
    expectSubset({}, 0);
}

TEST(FindsASubset, EachTimeItIsCalled) {
    expectSubset({4, 1}, 5);
    expectSubset({2, 6}, 8);
}

// Here a number that fits may still be the wrong one to take, whichever end you start from.
TEST(TakesBackAChoice, OfOneNumber) {
    expectSubset({5, 3, 4, 6}, 7);
}

TEST(TakesBackAChoice, WithEqualNumbers) {
    expectSubset({7, 4, 4, 4, 10}, 12);
}

TEST(TakesBackAChoice, OfSeveralNumbers) {
    expectSubset({2, 4, 31, 17, 8, 23, 50, 6}, 71);
}

// Each has a target that can be reached too, so that `return false` is not enough.
TEST(KnowsWhenThereIsNone, WithTooLittle) {
    expectNoSubset({}, 1);
    expectNoSubset({1, 2}, 4);
    expectSubset({1, 2}, 3);
}

TEST(KnowsWhenThereIsNone, WithoutUsingANumberTwice) {
    expectNoSubset({3, 10}, 6);
    expectSubset({3, 3}, 6);
}

TEST(KnowsWhenThereIsNone, AfterTryingEverything) {
    expectNoSubset({4, 6, 10, 14, 22, 26, 34, 38}, 77);
    expectSubset({4, 6, 10, 14, 22, 26, 34, 38}, 40);
}
