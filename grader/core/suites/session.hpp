// Where the lab's GoogleTest suites meet the engine.
#pragma once

#include "core/model/finding.hpp"

namespace nqlab {

struct SuiteOptions {
    std::optional<std::uint64_t> hiddenSeed = {};
    // A scored test is lost with its first failed case, so the rest can be skipped.
    bool stopAtFirstFailure = false;
};

// The lab defines this. A GoogleTest suite is one scored test, and passes when all its cases do.
void registerTests(const SuiteOptions& options);

// Whatever runs the suites defines this.
Trace playScenario(const std::string& scenario);

// Which variant the suites are running on, and the work that has been done on variants.
inline int variantInPlay = 0;
inline unsigned subjectsSoFar = 0;  // it rises whenever the code under test is another
inline std::int64_t workOnVariants = 0;

// What the running test has to say beyond passing or failing.
struct TestNotes {
    std::string scenario = {};  // the one that shows the test
    std::optional<Finding> finding = {};
    bool hidden = false;  // the latest case is
};

inline TestNotes testNotes;

}  // namespace nqlab
