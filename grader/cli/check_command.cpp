#include "cli/commands.hpp"
#include "engine/score/next_step.hpp"
#include "hosts/linux/system/signals.hpp"
#include "tutor/text/text_report.hpp"

namespace nqlab {
namespace {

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
    constexpr int intervalMs = 100;
    std::string shown;
    std::string state = stateOf(lookAt(grader, work.path));
    shouldStopWaiting = [&] { return stateOf(lookAt(grader, work.path)) != state; };
    for (;; sleepFor(intervalMs)) {
        std::optional<GradedWork> received = lookAt(grader, work.path);
        const std::string previous = std::exchange(state, stateOf(received));
        if (state != previous || state == shown || !received) continue;
        try {
            grader.judge(*received);
            show(*received, work.style);
            shown.clear();
            grader.findSlip(*received);
            if (received->report.slip) show(*received, work.style);
            shown = state;
        } catch (const Interrupted&) {
            // The work has changed again. If it was Ctrl-C instead, sleepFor() throws.
        }
    }
}

}  // namespace

int checkCommand(const CommandOptions& options) {
    const Work work = findWork(options.path);
    const Grader grader(CaseSet::publicOnly, options.slips);
    if (options.watch) watchWork(grader, work);
    const GradedWork graded = grader.grade(filesAt(work.path));
    print(renderCheck(graded, work.style));
    const bool isDone = nextStep(graded.report).kind == NextStep::Kind::finished;
    return exitStatus(graded.report, isDone ? exit_status::done : exit_status::notFinished);
}

}  // namespace nqlab
