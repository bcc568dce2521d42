#include "host/play/local_host.hpp"

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/json/score_json.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/encoding.hpp"
#include "host/compile/config.hpp"
#include "host/play/probe_client.hpp"

namespace nqlab {
namespace {

std::string seedText(std::optional<std::uint64_t> seed) {
    return seed ? std::to_string(*seed) : "public";
}

class LocalBuild : public Build {
public:
    LocalBuild(fs::path helpers, std::string seed)
        : helpers(std::move(helpers)), seed(std::move(seed)) {}

    [[nodiscard]] Trace play(const std::string& scenario) const override {
        return ProbeClient(helpers, folder.path()).run(scenario);
    }

    [[nodiscard]] std::vector<ExerciseResult> runSuites(
        const std::vector<std::string>& exerciseIds) const override {
        const TemporaryFolder results;  // where no confined process can write
        Command command{.arguments = {helpers / "nqlab-suites", helpers, folder.path(), seed},
                        .directory = results.path(),
                        .patience = std::chrono::hours(1)};
        command.arguments.insert(command.arguments.end(), exerciseIds.begin(), exerciseIds.end());
        const Outcome outcome = runCommand(command);
        if (outcome.status != 0) {
            throw GraderError(outcome.output.empty()
                                  ? "the suites ended with status " + std::to_string(outcome.status)
                                  : std::string(trim(outcome.output)));
        }
        return resultsFromJson(readFile(results.path() / "results.json"));
    }

    TemporaryFolder folder;

private:
    fs::path helpers;
    std::string seed;
};

}  // namespace

LocalHost::LocalHost(const Home& home, std::optional<std::uint64_t> hiddenSeed)
    : home(home),
      seed(hiddenSeed),
      header(decodeText(readFile(home.lab / "student" / labNames().header)).text),
      compiler(home) {}

std::unique_ptr<Build> LocalHost::build(const Submission& submission,
                                        const std::vector<std::string>& calls) const {
    auto built = std::make_unique<LocalBuild>(home.helpers, seedText(seed));
    built->warnings = compiler.build(submission, calls, built->folder.path());
    return built;
}

std::string LocalHost::fingerprint() const {
    std::string inputs = compiler.fingerprint() + header + seedText(seed);
    for (const char* helper : {"nqlab-suites", "nqlab-probe", config::runtimeLibrary}) {
        inputs += fileStamp(home.helpers / helper);
    }
    return inputs + fileStamp(home.program);
}

}  // namespace nqlab
