// Registers the lab's scored tests with GoogleTest. Each becomes one GoogleTest suite, with a
// GoogleTest case for each of its cases, and earns its points when all of them pass.
#pragma once

#include <optional>

#include "engine/model/scenario.hpp"

namespace nqlab {

struct ScoredTest {
    const char* name;
    const char* file;  // its folder tells which exercise the test belongs to
    int line;
    kit::Cases (*publicCases)();
    kit::Cases (*hiddenCases)(std::uint64_t seed);
    void (*body)(const kit::Scenario& given);
};

// Called while the program starts, so it returns a value for a global to hold. The cases are made
// later, by registerTests().
bool declareTest(const ScoredTest& test);

struct SuiteOptions {
    std::optional<std::uint64_t> hiddenSeed;
    // A test's points are lost with its first failed case, so the rest can be skipped.
    bool stopAtFirstFailure = false;
    // Lab::fileSuites(), each followed by its hidden tests, if those are to run.
    kit::Cases fileSuites = {};
};

void registerTests(const SuiteOptions& options);

}  // namespace nqlab
