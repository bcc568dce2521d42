// The program that CTest runs for an exercise with a test.cpp. The `score` target gives it a suite,
// the index of a test, and a file to write to. That gets the suite's number of tests if this one
// passes; and else a line for each of the finding's mistake, happened, think and tried, and then
// its quotation.
#include <gtest/gtest.h>

#include <fstream>
#include <iostream>

#include "engine/model/kit.hpp"
#include "engine/suites/session.hpp"
#include "hosts/ctest/in_process.hpp"

namespace {

std::ofstream result;

void report(const nqlab::Finding& finding) {
    result << nqlab::join(
                  {finding.mistake, finding.happened, finding.think, finding.tried, finding.quoted},
                  "\n")
           << std::flush;
    // GoogleTest has printed a check that fails.
    if (finding.mistake != nqlab::BasicMistake::wrongResult) nqlab::printFinding(finding);
}

}  // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    kit::Scenario scenario{.action = kit::Action::runTest};
    if (argc == 4) {
        scenario.test = {.suite = argv[1], .index = nqlab::parseInt(argv[2]).value_or(0)};
        result.open(argv[3]);
        nqlab::catchEndlessLoops();
    }
    nqlab::catchAbruptEndings(report);
    const nqlab::Trace trace = nqlab::playScenario(encode(scenario));
    if (const kit::MaybeFinding finding = kit::explainTest(trace)) {
        report(*finding);
        return 1;
    }
    result << trace.test.count;
}
