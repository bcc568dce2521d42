#include "judge/grader.hpp"

#include "compile/config.hpp"
#include "judge/probe_client.hpp"
#include "report/gtest_results.hpp"
#include "report/score_json.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

// Runs one stage. A fault becomes the report's status, and what is known so far stays.
template <class Stage>
void attempt(Report& report, const Stage& stage) {
    try {
        stage();
    } catch (const Refusal& refusal) {
        report.status = refusal.status;
        report.message = refusal.message;
        report.where = refusal.where;
    } catch (const std::exception& error) {
        report.status = Status::graderError;
        report.message = "The grader failed, so there is no score: " + printable(error.what());
    }
}

}  // namespace

Grader::Grader(const Home& home, CaseSet cases)
    : place(home),
      data(loadLab(home.lab)),
      seed(cases == CaseSet::withHidden ? data.hiddenSeed : std::nullopt),
      compiler(home) {}

Graded Grader::grade(const std::vector<UploadPart>& parts) const {
    Graded graded = receive(parts);
    if (graded.submission) judge(graded);
    return graded;
}

Graded Grader::receive(const std::vector<UploadPart>& parts) const {
    Graded graded{blankReport(data, Status::graded)};
    attempt(graded.report, [&] {
        Submission& submission = graded.submission.emplace(stage(parts));
        if (submission.header == compiler.givenHeader()) submission.header.reset();
        graded.report.notes = submission.notes;
        std::string all = submission.source + submission.header.value_or("");
        for (const OwnFile& file : submission.ownFiles) all += file.text;
        graded.report.sourceHash = sha256(all);
    });
    return graded;
}

void Grader::judge(Graded& received) const {
    attempt(received.report, [&] {
        auto folder = std::make_unique<TemporaryFolder>();
        const std::vector<std::string> slips =
            compiler.build(received.submission.value(), folder->path());
        received.report.exercises = runSuites(folder->path()).exercises;
        std::vector<std::string>& notes = received.report.notes;
        if (rootCause(received.report).test != nullptr)
            notes.insert(notes.end(), slips.begin(), slips.end());
        received.build = std::move(folder);
    });
}

Report Grader::runSuites(const fs::path& buildFolder) const {
    const TemporaryFolder results;  // where no confined process can write
    Command command{.arguments = {place.helpers / "nqlab-suites",
                                  "--gtest_output=json:results.json", place.helpers, buildFolder},
                    .directory = results.path(),
                    .patience = std::chrono::hours(1)};
    if (seed) command.arguments.push_back(std::to_string(*seed));
    const Outcome outcome = runCommand(command);
    if (outcome.status > 1 || !fs::exists(results.path() / "results.json")) {
        throw GraderError(outcome.output.empty()
                              ? "the suites ended with status " + std::to_string(outcome.status)
                              : std::string(trim(outcome.output)));
    }
    return collectResults(data, readFile(results.path() / "results.json"));
}

kit::Trace Grader::play(const Graded& graded, const kit::Scenario& scenario) const {
    return ProbeClient(place.helpers, graded.build->path()).run(scenario);
}

// A blank report holds the version, the titles and the points, and no hints.
std::string Grader::fingerprint() const {
    std::string inputs = toJson(blankReport(data, Status::graded)) + compiler.fingerprint() +
                         compiler.givenHeader() + (seed ? std::to_string(*seed) : "public");
    for (const char* helper : {"nqlab-suites", "nqlab-probe", config::runtimeLibrary}) {
        inputs += fileStamp(place.helpers / helper);
    }
    return sha256(inputs + fileStamp(place.program));
}

}  // namespace nqlab
