#include "cli/commands.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/score/next_step.hpp"
#include "hosts/linux/system/signals.hpp"
#include "tutor/text/text_report.hpp"

namespace nqlab {
namespace {

constexpr std::chrono::milliseconds watchInterval(100);

int statusOf(const Report& report) {
    if (!report.hasScore()) return exit_status::graderError;
    const bool done = nextStep(report).kind == NextStep::Kind::finished;
    return done ? exit_status::done : exit_status::notFinished;
}

// Between an editor's removing a file and renaming the new one into place, there is nothing.
std::optional<GradedWork> lookAt(const Grader& grader, const fs::path& path) try {
    return grader.receive(filesAt(path));
} catch (const UsageError&) {
    return std::nullopt;
}

std::string stateOf(const std::optional<GradedWork>& received) {
    return received ? received->report.sourceHash + received->report.message() : "";
}

void show(const GradedWork& graded, const Style& style) {
    const std::string screen =
        renderCheck(graded, style, style.paint(Tone::faint, "  Watching; Ctrl-C stops"));
    // A final newline would scroll a full screen.
    print(outputIsTerminal() ? "\x1b[H\x1b[2J" + screen.substr(0, screen.size() - 1) : screen);
}

// Compares content rather than listening for events, so it works with every way of saving and on
// shared folders. A change must hold for two looks, which skips a half-written file.
[[noreturn]] void watchWork(const Grader& grader, const Work& work) {
    std::string shown;
    std::string previous = stateOf(lookAt(grader, work.path));
    for (;; sleepFor(watchInterval)) {
        std::optional<GradedWork> received = lookAt(grader, work.path);
        const std::string state = stateOf(received);
        const bool isSteady = state == previous;
        previous = state;
        if (!isSteady || state == shown || !received) continue;
        const auto unchanged = [&] { return stateOf(lookAt(grader, work.path)) == state; };
        if (received->submission && !runWhile(unchanged, [&] { grader.judge(*received); }))
            continue;
        show(*received, work.style);
        if (!runWhile(unchanged, [&] { grader.findSlip(*received); })) {
            shown.clear();
            continue;
        }
        if (received->report.slip) show(*received, work.style);
        shown = state;
    }
}

}  // namespace

int checkCommand(const LabPaths& paths, const std::string& path, bool watch, SlipSearch slips) {
    const Work work = findWork(paths, path);
    const Grader grader(paths, CaseSet::publicOnly, slips);
    if (watch) watchWork(grader, work);
    const GradedWork graded = grader.grade(filesAt(work.path));
    print(renderCheck(graded, work.style));
    return statusOf(graded.report);
}

}  // namespace nqlab
