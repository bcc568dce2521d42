#include <fmt/chrono.h>

#include <fstream>
#include <random>

#include "cli/commands.hpp"
#include "engine/json/platforms.hpp"
#include "engine/json/score_json.hpp"
#include "tutor/text/github.hpp"
#include "tutor/text/text_report.hpp"

namespace nqlab {
namespace {

// Annotations name files from the repository's root.
std::string annotationFolder(const fs::path& upload) {
    const std::string workspace = environmentValue("GITHUB_WORKSPACE");
    const fs::path relative =
        fs::proximate(uploadRoot(upload), workspace.empty() ? "." : workspace);
    return relative == "." ? "" : relative.generic_string() + "/";
}

std::string reportToGithub(const GradedWork& graded, const Work& work) {
    const std::string summaryFile = environmentValue("GITHUB_STEP_SUMMARY");
    if (!summaryFile.empty()) {
        std::ofstream summary(summaryFile, std::ios::app);
        summary << renderSummary(graded.report) << std::flush;
        if (!summary) throwSystemError("write the job summary to " + summaryFile);
    }
    std::random_device random;
    const std::string token = fmt::format("nqlab{}{}{}", random(), random(), random());
    return withCommandsStopped(renderText(graded, work.style), token) +
           renderAnnotations(graded, annotationFolder(work.path));
}

std::string timeNow() {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
}

std::string render(const GradedWork& graded, const Work& work, const std::string& format) {
    if (format == "json") return toJson(graded.report);
    if (format == "github") return reportToGithub(graded, work);
    if (format == "gradescope") return toGradescope(graded.report);
    if (format == "classroom50") return toClassroom50(graded.report, environmentValue, timeNow());
    return renderText(graded, work.style);
}

}  // namespace

int gradeCommand(const CommandOptions& options) {
    Work work = findWork(options.path);
    if (!options.output.empty()) work.style.color = false;
    const Grader grader(options.publicOnly ? CaseSet::publicOnly : CaseSet::withHidden,
                        options.slips);
    const GradedWork graded = grader.grade(filesAt(work.path));
    if (!options.jsonFile.empty()) writeOutput(options.jsonFile, toJson(graded.report));
    const std::string text = render(graded, work, options.format);
    if (options.output.empty()) {
        print(text);
    } else {
        writeOutput(options.output, text);
    }
    if (!options.htmlFile.empty()) {
        Run run = runToReplay(graded);
        writeReplay(options, grader, graded, run);
    }
    return exitStatus(graded.report, exit_status::done);
}

}  // namespace nqlab
