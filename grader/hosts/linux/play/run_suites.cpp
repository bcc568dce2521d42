#include "hosts/linux/play/run_suites.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <iostream>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/suite_json.hpp"
#include "engine/score/runner.hpp"
#include "engine/suites/scored_test.hpp"
#include "engine/suites/session.hpp"
#include "hosts/linux/play/probe_client.hpp"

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
