// Hidden cases. They are compiled after exercises/9-subset-sum/test.cpp, and use its helpers.
#include <random>

// Even numbers, which the course's seed chooses.
static std::vector<int> evenNumbers() {
    std::minstd_rand dice(static_cast<unsigned>(testing::GTEST_FLAG(random_seed)));
    std::vector<int> numbers(7);
    for (int& number : numbers) number = 2 * static_cast<int>(40 + dice() % 50);
    return numbers;
}

TEST(FindsASubset, OfOtherNumbers) {
    const std::vector<int> numbers = evenNumbers();
    expectSubset({numbers[0], numbers[1], numbers[2]}, numbers[0] + numbers[1] + numbers[2]);
}

TEST(TakesBackAChoice, AmongOtherNumbers) {
    const std::vector<int> numbers = evenNumbers();
    expectSubset(numbers, numbers[1] + numbers[3] + numbers[4]);
}

TEST(KnowsWhenThereIsNone, AmongOtherNumbers) {
    const std::vector<int> numbers = evenNumbers();
    expectNoSubset(numbers, numbers[0] + numbers[2] + 1);
}
