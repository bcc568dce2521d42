#include "core/suites/session.hpp"

#include <gtest/gtest.h>

#include "core/model/finding_view.hpp"

namespace nqlab {

void SuiteSession::startOn(int newVariant) {
    currentVariant = newVariant;
    traces.clear();
}

const Trace& SuiteSession::playOnce(const std::string& scenario, const TraceWrapper& wrap) {
    if (notes.scenario.empty()) notes.scenario = scenario;
    std::shared_ptr<Trace>& trace = traces[scenario];
    if (!trace) {
        trace = wrap(playScenario(scenario));
        work += trace->work;
    }
    return *trace;
}

void SuiteSession::fail(const Finding& finding, const std::string& scenario) {
    notes.finding = finding;
    notes.scenario = scenario;
    const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
    ADD_FAILURE_AT(test->file(), test->line()) << "\n[" << finding.mistake << "]\n"
                                               << describe(finding) << "\n";
}

}  // namespace nqlab
