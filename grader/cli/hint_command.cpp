#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "engine/base/sha256.hpp"
#include "engine/score/next_step.hpp"
#include "tutor/text/text_report.hpp"

namespace nqlab {
namespace {

// How many hints this failure has earned, this one included. A new failure starts again at one.
// With nowhere to keep count, as in a read-only home, the student gets all the hints at once.
std::size_t countRequest(const fs::path& work, const std::string& failure) try {
    if (labPaths().cache.empty()) return std::string::npos;
    const fs::path file =
        labPaths().cache / "hints" / sha256(fs::canonical(work).string()).substr(0, 16);
    const std::vector<std::string> last = splitLines(readIfThere(file).value_or(""));
    const bool again = last.size() == 2 && last[0] == failure;
    const int count = again ? std::clamp(parseInt(last[1]).value_or(0), 0, 1000) + 1 : 1;
    writeFile(file, fmt::format("{}\n{}\n", failure, count));
    return static_cast<std::size_t>(count);
} catch (const std::runtime_error&) {
    return std::string::npos;  // nothing is lost, so there is nothing to report
}

}  // namespace

int hintCommand(const CommandOptions& options) {
    const Work work = findWork(options.path);
    const Style& style = work.style;
    const Grader grader(CaseSet::publicOnly, SlipSearch::on);
    const GradedWork graded = grader.grade(filesAt(work.path));
    const NextStep next = nextStep(graded.report);
    if (next.kind == NextStep::Kind::refused && next.hintKey().empty()) {
        print(renderNextStep(graded, style));
        return exitStatus(graded.report, exit_status::done);
    }
    if (next.kind == NextStep::Kind::finished) {
        print("Every exercise passes, so there is nothing to hint at.\n");
        return exit_status::done;
    }
    const std::string exercise = next.test == nullptr ? "" : next.exercise->id;
    const std::string mistake = next.hintKey();
    const std::string failure =
        mistakeTitle(mistake) + (exercise.empty() ? "" : " (" + exercise + ")");
    const std::vector<std::string> hints =
        grader.lab().hintsFor(exercise, mistake, next.place().function);
    const std::size_t shown =
        std::min(hints.size(), countRequest(work.path, failure + next.place().function));

    std::string text = style.paint(Tone::strong, style.safe(failure)) + "\n" +
                       indent(style.safe(wrap(next.finding->happened)), "  ");
    for (std::size_t i = 0; i < shown; i++) {
        text += "\n" + style.paint(Tone::next, fmt::format("Hint {} of {}", i + 1, hints.size())) +
                "\n" + indent(style.safe(wrap(hints[i])), "  ");
    }
    text += shown < hints.size() ? "\nTry that first. For one more: " + style.command("hint") + "\n"
                                 : "\nThere are no more hints for this. Ask your instructor.\n";
    print(text);
    return exit_status::done;
}

}  // namespace nqlab
