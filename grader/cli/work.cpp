#include "cli/commands.hpp"
#include "hosts/linux/confine/sandbox.hpp"

namespace nqlab {
namespace {

fs::path pathOfWork(const std::string& given) {
    if (!given.empty()) return given;
    // An installed copy's own student/ is only the skeleton, never anyone's work.
    return fs::exists("student") || labPaths().installed ? "student" : labPaths().root / "student";
}

bool isInReference(const fs::path& path) {
    if (path.filename() == "reference" && fs::exists(path / "../exercises/lab.json")) return true;
    return path.has_relative_path() && isInReference(path.parent_path());
}

}  // namespace

Work findWork(const std::string& given) {
    Work work{pathOfWork(given), styleOfOutput()};
    work.style.path = given;
    if (labPaths().installed) work.style.program = "nqlab";
    if (!fs::exists(work.path)) {
        if (given.empty()) throw UsageError("there is no student/ here; give the PATH of the work");
        if (!isDigits(given)) throw UsageError(given + " does not exist");
        throw UsageError(given + " is not a file or folder. For a board's size, write: run -n " +
                         given);
    }
    if (const std::string missing = join(missingLayers(), ",\n  and without "); !missing.empty())
        tellUser("running without " + missing + ".\n  That is fine for your own code.");
    return work;
}

int exitStatus(const Report& report, int usual) {
    return report.hasScore() ? usual : exit_status::graderError;
}

bool writeReplay(const CommandOptions& options, const Grader& grader, const GradedWork& graded,
                 Run& run) {
    const bool withSource =
        options.source ||
        !(options.noSource || isInReference(fs::canonical(pathOfWork(options.path))));
    if (graded.build && withSource) grader.debuggerFor(graded).addValues(run);
    const std::string data = withSource ? replayData(run, graded.submission.value_or(Submission{}))
                                        : replayData(withoutSource(run), {});
    const Audience audience =
        options.present || options.noSource ? Audience::room : Audience::student;
    writeOutput(options.htmlFile, grader.replayPage().render(data, audience));
    return withSource;
}

}  // namespace nqlab
