#include "engine/suites/session.hpp"

#include <gtest/gtest.h>

#include "engine/model/finding_view.hpp"

namespace nqlab {

void SuiteSession::startOn(PlayOptions options) {
    underTest = options;
    std::erase_if(
        traces, [&](const auto& entry) { return options.variant == 0 || entry.first.first != 0; });
}

const Trace& SuiteSession::playOnce(const kit::Scenario& scenario, PlayOptions options) {
    const std::pair key(options.variant, encode(scenario));
    if (!traces.contains(key)) {
        traces[key] = playScenario(key.second, options);
        work += traces[key].work;
    }
    return traces[key];
}

void SuiteSession::fail(const Trace& trace, const Finding& finding) {
    notes.finding = finding;
    notes.scenario = trace.scenarioText;
    const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
    ADD_FAILURE_AT(test->file(), test->line()) << "\n[" << finding.mistake << "]\n"
                                               << describe(finding) << "\n";
}

}  // namespace nqlab
