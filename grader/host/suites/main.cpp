// nqlab-suites HELPERS BUILD: the suites, with scenarios played in the probe. It reads a line with
// the hidden seed or "public", which any process could read among its arguments, and a line with a
// SuiteRequest. It writes results.json. It is built once, and student code never enters this
// process.
#include <gtest/gtest.h>

#include <csignal>
#include <iostream>

#include "core/base/text.hpp"
#include "core/json/suite_json.hpp"
#include "core/runner/runner.hpp"
#include "core/suites/scored_test.hpp"
#include "core/suites/session.hpp"
#include "host/play/probe_client.hpp"

namespace {

constexpr int graderError = 3;
nqlab::ProbeClient* probe = nullptr;

}  // namespace

nqlab::Trace nqlab::playScenario(const std::string& scenario, PlayOptions options) {
    return probe->run(scenario, options);
}

int main(int argc, char** argv) try {
    using namespace nqlab;
    if (argc < 3) throw std::runtime_error("nqlab-suites is started by nqlab");
    std::signal(SIGPIPE, SIG_IGN);
    testing::InitGoogleTest();

    hideFromOtherProcesses();
    std::string seed;
    std::string request;
    std::getline(std::cin, seed);
    std::getline(std::cin, request);
    ProbeClient client(argv[1], argv[2]);
    probe = &client;
    SuiteOptions options{.stopAtFirstFailure = true};
    if (isDigits(seed)) options.hiddenSeed = std::stoull(seed);
    registerTests(options);
    writeFile("results.json", toJson(runRequestedTests(requestFromJson(request))));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << std::endl;
    std::_Exit(graderError);
}
