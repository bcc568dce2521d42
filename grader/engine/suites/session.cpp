#include "engine/suites/session.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/model/finding_view.hpp"

namespace nqlab {

void SuiteSession::startOn(PlayOptions options) {
    current = options;
    std::erase_if(
        traces, [&](const auto& entry) { return options.variant == 0 || entry.first.first != 0; });
}

const Trace& SuiteSession::play(PlayOptions options, const std::string& scenario,
                                const TraceWrapper& wrap) {
    std::shared_ptr<Trace>& trace = traces[{options.variant, scenario}];
    if (!trace) {
        trace = wrap(playScenario(scenario, options));
        work += trace->work;
    }
    return *trace;
}

const Trace& SuiteSession::playOnce(const std::string& scenario, const TraceWrapper& wrap) {
    const Trace& trace = play(current, scenario, wrap);
    if (!notes.hidden) notes.played.push_back(&trace);
    return trace;
}

const Trace& SuiteSession::playUnedited(const std::string& scenario, const TraceWrapper& wrap) {
    return play({}, scenario, wrap);
}

bool SuiteSession::hasPlayed(bool (*isWanted)(const Trace&)) const {
    return std::any_of(traces.begin(), traces.end(),
                       [&](const auto& entry) { return entry.second && isWanted(*entry.second); });
}

void SuiteSession::fail(const Finding& finding, const std::string& scenario) {
    notes.finding = finding;
    notes.scenario = scenario;
    const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
    ADD_FAILURE_AT(test->file(), test->line()) << "\n[" << finding.mistake << "]\n"
                                               << describe(finding) << "\n";
}

}  // namespace nqlab
