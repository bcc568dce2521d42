// Registers the lab's scored tests with GoogleTest. Each becomes one GoogleTest suite, with a
// GoogleTest case for each of its cases, and earns its points when all of them pass.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/dice.hpp"

namespace nqlab {

struct TestCase {
    std::string name;  // a number is added if another case of the test has it too
    bool hidden = false;
    std::function<void()> body;
};

struct DeclaredTest {
    const char* name = "";
    const char* file = "";  // its folder tells which exercise the test belongs to
    int line = 0;
    // Gives the public cases, and then the hidden ones if there is a seed.
    std::function<std::vector<TestCase>(std::optional<std::uint64_t> hiddenSeed)> cases;
};

// Called while the program starts. The cases are made later, by registerTests().
void declareTest(DeclaredTest test);

struct SuiteOptions {
    std::optional<std::uint64_t> hiddenSeed = {};
    // A test's points are lost with its first failed case, so the rest can be skipped.
    bool stopAtFirstFailure = false;
};

void registerTests(const SuiteOptions& options);

// Dice for one test's hidden cases. They differ from test to test for the same seed.
Dice diceFor(std::string_view testName, std::uint64_t seed);

}  // namespace nqlab
