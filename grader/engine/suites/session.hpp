// The state that the suites share while they run: the code under test, the traces played on it, and
// what the current test has found.
#pragma once

#include <map>

#include "engine/model/finding.hpp"

namespace nqlab {

// Plays a scenario on the student's code. Each program that runs the suites defines it.
Trace playScenario(const std::string& scenario, PlayOptions options = {});

// What a test has to say beyond passing or failing.
struct TestNotes {
    std::string exercise;
    std::string scenario;  // the one to replay: that which failed, or else the first
    std::optional<Finding> finding;
    bool hidden = false;  // the latest case is a hidden one
};

struct SuiteSession {
    // Call it whenever the code under test changes. Variant 0 is a build's code as it is.
    void startOn(PlayOptions options);

    // Plays a scenario, unless some test has already played it on that variant. The trace lasts
    // until the next startOn(), or for variant 0 until startOn({}).
    const Trace& playOnce(const kit::Scenario& scenario, PlayOptions options);

    // Fails the running GoogleTest case.
    void fail(const Trace& trace, const Finding& finding);

    PlayOptions underTest;
    std::map<std::pair<int, std::string>, Trace> traces;  // by variant and scenario
    std::int64_t work = 0;  // the basic blocks that all scenarios have cost so far
    TestNotes notes;        // of the running test
    // What the tests have played for their public cases, each with its exercise.
    std::vector<std::pair<std::string, const Trace*>> played;
};

inline SuiteSession suiteSession;

}  // namespace nqlab
