#include "hosts/linux/play/local_host.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/suite_json.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/encoding.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/compile/toolchain.hpp"
#include "hosts/linux/play/probe_client.hpp"

namespace nqlab {
namespace {

std::string seedText(std::optional<std::uint64_t> seed) {
    return seed ? std::to_string(*seed) : "public";
}

class LocalBuild : public Build {
public:
    LocalBuild(LabPaths paths, std::string seed, Workload workload)
        : paths(std::move(paths)), seed(std::move(seed)), workload(workload) {}

    [[nodiscard]] Trace play(const std::string& scenario, PlayOptions options) const override {
        return ProbeClient(paths.helpers, folder.path()).run(scenario, options);
    }

    // The last exercises play the longest scenarios, so they get a process to themselves.
    [[nodiscard]] SuiteResults runSuites(const SuiteRequest& request) const override {
        if (request.variants > 0 || workload == Workload::wholeClass)
            return SuiteRun(*this, request).results();
        const std::vector<std::string>& ids = request.exerciseIds;
        const auto middle = ids.end() - std::ssize(ids) / 3;
        SuiteRun first(*this, {{ids.begin(), middle}});
        std::vector<ExerciseResult> rest =
            SuiteRun(*this, {{middle, ids.end()}}).results().byVariant[0];
        SuiteResults all = first.results();
        std::move(rest.begin(), rest.end(), std::back_inserter(all.byVariant[0]));
        return all;
    }

    TemporaryFolder folder;

private:
    class SuiteRun {
    public:
        SuiteRun(const LocalBuild& build, const SuiteRequest& request)
            : process({.arguments = {build.paths.program, "--suites", build.paths.helpers,
                                     build.folder.path()},
                       .environment = {"NQLAB_CXX=" + compilerPath().string()},
                       .directory = scratch.path(),
                       .timeout = std::chrono::hours(1)}) {
            process.write(build.seed + "\n" + toJson(request) + "\n");
        }

        SuiteResults results() {
            const ProcessResult outcome = process.finish();
            if (outcome.status != 0) {
                throw GraderError(outcome.output.empty() ? "the suites ended with status " +
                                                               std::to_string(outcome.status)
                                                         : std::string(trim(outcome.output)));
            }
            return resultsFromJson(readFile(scratch.path() / "results.json"));
        }

    private:
        TemporaryFolder scratch;  // where no confined process can write
        Process process;
    };

    LabPaths paths;
    std::string seed;
    Workload workload;
};

}  // namespace

LocalHost::LocalHost(const LabPaths& paths, std::optional<std::uint64_t> hiddenSeed,
                     Workload workload)
    : paths(paths),
      seed(hiddenSeed),
      workload(workload),
      header(decodeText(readFile(paths.lab / "student" / headerName)).text),
      compiler(paths) {}

CompileResult LocalHost::compile(const CompileJob& job) const {
    auto build = std::make_unique<LocalBuild>(paths, seedText(seed), workload);
    CompileResult result = compiler.compile(job, build->folder.path());
    const bool isLinked = result.outcome == CompileResult::Outcome::succeeded &&
                          job.mode != CompileJob::Mode::sourceAlone;
    if (isLinked) result.build = std::move(build);
    return result;
}

std::string LocalHost::fingerprint() const {
    std::string inputs = compiler.fingerprint() + header + seedText(seed);
    for (const char* helper : {"nqlab-probe", config::runtimeLibrary}) {
        inputs += fileStamp(paths.helpers / helper);
    }
    return inputs + fileStamp(paths.program);
}

}  // namespace nqlab
