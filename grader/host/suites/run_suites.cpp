#include "host/suites/run_suites.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <iostream>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/json/suite_json.hpp"
#include "core/runner/runner.hpp"
#include "core/suites/scored_test.hpp"
#include "core/suites/session.hpp"
#include "host/play/probe_client.hpp"

namespace nqlab {
namespace {

ProbeClient* probe = nullptr;

}  // namespace

Trace playScenario(const std::string& scenario, PlayOptions options) {
    return probe->run(scenario, options);
}

int runSuitesProcess(const char* helpers, const char* build) try {
    std::signal(SIGPIPE, SIG_IGN);
    testing::InitGoogleTest();

    hideFromOtherProcesses();
    std::string seed;
    std::string request;
    std::getline(std::cin, seed);
    std::getline(std::cin, request);
    ProbeClient client(helpers, build);
    probe = &client;
    SuiteOptions options{.stopAtFirstFailure = true};
    if (isDigits(seed)) options.hiddenSeed = std::stoull(seed);
    registerTests(options);
    writeFile("results.json", toJson(runRequestedTests(requestFromJson(request))));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << std::endl;
    std::_Exit(exit_status::graderError);
}

}  // namespace nqlab
