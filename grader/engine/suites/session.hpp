// The state that the suites share while they run: the code under test, the traces played on it, and
// what the current test has found.
#pragma once

#include <map>
#include <memory>

#include "engine/model/finding.hpp"

namespace nqlab {

// Plays a scenario on the student's code. Each program that runs the suites defines it.
Trace playScenario(const std::string& scenario, PlayOptions options = {});

// What a test has to say beyond passing or failing.
struct TestNotes {
    std::string scenario = {};  // the one to replay: that which failed, or else the first
    std::optional<Finding> finding = {};
    bool hidden = false;                    // the latest case is a hidden one
    std::vector<const Trace*> played = {};  // for its public cases
};

class SuiteSession {
public:
    // Wraps a trace in the lab's own subclass of Trace.
    using TraceWrapper = std::function<std::shared_ptr<Trace>(Trace)>;

    // Call it whenever the code under test changes. Variant 0 is a build's code as it is.
    void startOn(PlayOptions options);
    [[nodiscard]] int variant() const { return current.variant; }

    // Plays a scenario, unless some test has already played it on this code. The trace lasts until
    // the next startOn().
    const Trace& playOnce(const std::string& scenario, const TraceWrapper& wrap);

    // Plays a scenario on variant 0, whichever is under test. The trace lasts until startOn({}).
    const Trace& playUnedited(const std::string& scenario, const TraceWrapper& wrap);

    // Is this true of a run that has been played, on this code or on variant 0?
    [[nodiscard]] bool hasPlayed(bool (*isWanted)(const Trace&)) const;

    // Fails the running GoogleTest case.
    void fail(const Finding& finding, const std::string& scenario);

    TestNotes notes;        // of the running test
    std::int64_t work = 0;  // the basic blocks that all scenarios have cost so far

private:
    const Trace& play(PlayOptions options, const std::string& scenario, const TraceWrapper& wrap);

    PlayOptions current;
    std::map<std::pair<int, std::string>, std::shared_ptr<Trace>>
        traces;  // by variant and scenario
};

inline SuiteSession suiteSession;

}  // namespace nqlab
