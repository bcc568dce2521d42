// nqlab-suites HELPERS BUILD [SEED]: every exercise's suite, with scenarios played in the probe.
// It is built once, and student code never enters this process.
#include <gtest/gtest.h>

#include <csignal>
#include <iostream>
#include <map>

#include "judge/probe_client.hpp"
#include "kit/suite/suite.hpp"

#ifdef NQLAB_HIDDEN_CASES
#include "hidden_cases.hpp"
#endif

namespace {

constexpr int graderFault = 3;

nqlab::ProbeClient* probe = nullptr;

kit::SuiteOptions optionsFor(const char* seed) {
    kit::SuiteOptions options{.stopAtFirstFailure = true};
    if (seed == nullptr) return options;
#ifdef NQLAB_HIDDEN_CASES
    options.hiddenCases = [number = std::stoull(seed)](kit::Family family) {
        return reference::hiddenCases(family, number);
    };
    return options;
#else
    throw std::runtime_error("the lab has reference/, but nqlab was built without it; rebuild");
#endif
}

}  // namespace

const kit::Trace& kit::run(const Scenario& scenario) {
    // A test that passes is shown by the first scenario that it plays.
    static const testing::TestSuite* named = nullptr;
    const testing::TestSuite* current = testing::UnitTest::GetInstance()->current_test_suite();
    if (std::exchange(named, current) != current) nameScenario(scenario);

    static std::map<std::string, Trace> traces;
    const auto [entry, isNew] = traces.try_emplace(encode(scenario));
    if (isNew) entry->second = probe->run(scenario);
    return entry->second;
}

int main(int argc, char** argv) try {
    testing::InitGoogleTest(&argc, argv);
    if (argc < 3) throw std::runtime_error("nqlab-suites is started by nqlab");
    std::signal(SIGPIPE, SIG_IGN);

    // An exception is the grader's fault, and must never count as a failed test.
    testing::GTEST_FLAG(catch_exceptions) = false;
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());

    nqlab::ProbeClient client(argv[1], argv[2]);
    probe = &client;
    kit::registerCases(optionsFor(argv[3]));
    return RUN_ALL_TESTS();
} catch (const std::exception& error) {
    std::cerr << error.what() << std::endl;
    std::_Exit(graderFault);
}
