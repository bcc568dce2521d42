#include "hosts/linux/play/local_host.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <iostream>

#include "engine/base/dice.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/private_json.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/model/wire.hpp"
#include "engine/score/runner.hpp"
#include "engine/suites/scored_test.hpp"
#include "engine/suites/session.hpp"
#include "engine/upload/encoding.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/play/probe_client.hpp"

namespace nqlab {
namespace {

// A process that runs the suites. It is sent a line with the seed, which any process could read if
// it were an argument, and then a line with the request, and one for each of the file suites.
// It answers in the file results.json.
class SuiteRun {
public:
    SuiteRun(const LocalHost& host, const fs::path& build, const SuiteRequest& request)
        : process({.arguments = {labPaths().program, "--suites", labPaths().helpers,
                                 toolchain().libraryFolder, build},
                   .environment = {"NQLAB_CXX=" + toolchain().compiler.string()},
                   .directory = scratch.path(),
                   .timeout = std::chrono::hours(1)}) {
        std::string lines = host.seed + "\n" + toJson(request) + "\n";
        for (const kit::Case& each : host.fileSuites) lines += encode(each.scenario) + "\n";
        process.write(lines + "\n");
    }

    SuiteResults results() {
        const auto [status, output] = process.finish();
        if (status == 0) return resultsFromJson(readFile(scratch.path() / "results.json"));
        throw GraderError(output.empty() ? "the suites ended with status " + std::to_string(status)
                                         : std::string(trim(output)));
    }

private:
    TemporaryFolder scratch;  // where no confined process can write
    Process process;
};

struct LocalBuild : Build {
    explicit LocalBuild(const LocalHost& host) : host(host) {}

    Trace play(const std::string& scenario, PlayOptions options) const override {
        return ProbeClient(labPaths().helpers, toolchain().libraryFolder, folder.path())
            .run(scenario, options);
    }

    // The last exercises play the longest scenarios, so they get a process to themselves.
    SuiteResults runSuites(const SuiteRequest& request) const override {
        if (request.variants > 0 || host.workload == Workload::wholeClass)
            return SuiteRun(host, folder.path(), request).results();
        const std::vector<std::string>& ids = request.exerciseIds;
        const auto middle = ids.end() - std::ssize(ids) / 3;
        SuiteRun first(host, folder.path(), {{ids.begin(), middle}});
        SuiteResults rest = SuiteRun(host, folder.path(), {{middle, ids.end()}}).results();
        SuiteResults all = first.results();
        for (const ExerciseResult& result : rest.byVariant[0]) all.byVariant[0].push_back(result);
        return all;
    }

    const LocalHost& host;
    TemporaryFolder folder;
};

// Only the owner of an installed nqlab can read the hidden tests.
kit::Cases fileSuitesOf(const Lab& lab, std::optional<std::uint64_t> hiddenSeed) {
    kit::Cases suites;
    for (kit::Case suite : lab.fileSuites()) {
        suites.push_back(suite);
        kit::FileTest& test = suite.scenario.test;
        if (!hiddenSeed || !canRead(labPaths().helpers / wire::testLibrary(test.exercise, true)))
            continue;
        test.seed = 1 + static_cast<int>(Dice(*hiddenSeed).roll(kit::largestTestSeed));
        suites.push_back(suite);
    }
    return suites;
}

ProbeClient* suitesProbe = nullptr;

}  // namespace

Trace playScenario(const std::string& scenario, PlayOptions options) {
    return suitesProbe->run(scenario, options);
}

int runSuitesProcess(const char* helpers, const char* libraryFolder, const char* build) try {
    std::signal(SIGPIPE, SIG_IGN);
    testing::InitGoogleTest();

    hideFromOtherProcesses();
    std::string seed;
    std::string request;
    std::getline(std::cin, seed);
    std::getline(std::cin, request);
    ProbeClient client(helpers, libraryFolder, build);
    suitesProbe = &client;
    SuiteOptions options{.stopAtFirstFailure = true};
    if (isDigits(seed)) options.hiddenSeed = std::stoull(seed);
    for (std::string line; std::getline(std::cin, line) && !line.empty();) {
        const kit::Scenario suite = kit::decodeScenario(line);
        options.fileSuites.push_back({suite, suite.test.isHidden()});
    }
    registerTests(options);
    writeFile("results.json", toJson(runRequestedTests(requestFromJson(request))));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what();
    std::_Exit(exit_status::graderError);
}

LocalHost::LocalHost(const Lab& lab, std::optional<std::uint64_t> hiddenSeed, Workload workload)
    : seed(hiddenSeed ? std::to_string(*hiddenSeed) : "public"),
      workload(workload),
      fileSuites(fileSuitesOf(lab, hiddenSeed)),
      header(decodeText(readFile(labPaths().lab / "student" / headerName)).text) {
    requireHiddenFromCompiler(labPaths().lab);
}

CompileResult LocalHost::compile(const CompileJob& job) const {
    auto build = std::make_unique<LocalBuild>(*this);
    CompileResult result = compileInFolder(job, build->folder.path());
    const bool isLinked = result.outcome == CompileResult::Outcome::succeeded &&
                          job.mode != CompileJob::Mode::sourceAlone;
    if (isLinked) result.build = std::move(build);
    return result;
}

std::string LocalHost::fingerprint() const {
    const LabPaths& paths = labPaths();
    std::string tests;
    for (const kit::Case& each : fileSuites) {
        const kit::FileTest& test = each.scenario.test;
        tests += fileStamp(paths.helpers / wire::testLibrary(test.exercise, test.isHidden()));
    }
    return toolkitFingerprint() + header + seed + tests + fileStamp(paths.helpers / "nqlab-probe") +
           fileStamp(paths.helpers / config::runtimeLibrary) + fileStamp(paths.program);
}

}  // namespace nqlab
