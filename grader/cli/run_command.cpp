#include <fmt/format.h>
#include <sys/ioctl.h>

#include "cli/commands.hpp"
#include "engine/score/next_step.hpp"
#include "hosts/linux/system/signals.hpp"
#include "tutor/replay/animation.hpp"
#include "tutor/text/text_report.hpp"

namespace nqlab {
namespace {

const TestResult& testNamed(const Report& report, const std::string& name) {
    if (const TestResult* test = report.testNamed(name)) return *test;
    if (name == failingTest && nextStep(report).test != nullptr) return *nextStep(report).test;
    if (name == failingTest) throw UsageError("no test fails, so there is none to watch");
    std::string titles;
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests)
            titles += fmt::format("\n  \"{}\" ({})", testTitle(test.name), exercise.id);
    }
    throw UsageError("there is no test named " + name + ". The tests are:" + titles);
}

// Redraws a block of lines for each frame, while what the program prints scrolls by above it. No
// terminal mode is changed and each frame is written at once, so nothing needs restoring after
// Ctrl-C. If the output is not a terminal, the frames follow one another with no delay.
void animateOnScreen(const Run& run, int chosenDelayMs, const Style& style) {
    const bool live = outputIsTerminal();
    const std::string clearLine = live ? "\x1b[K" : "";
    std::string backToTop;
    animate(run, chosenDelayMs, style,
            [&](std::string_view printed, const std::vector<std::string>& lines, int delayMs) {
                std::string text = backToTop;
                for (const std::string& line : splitLines(printed)) text += clearLine + line + "\n";
                for (const std::string& line : lines) text += line + clearLine + "\n";
                if (!live) return print(text + "\n");
                winsize window{};
                ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
                const bool fits = window.ws_row == 0 || lines.size() < window.ws_row;
                backToTop = fits ? fmt::format("\r\x1b[{}A", lines.size()) : "";
                print(text + (fits ? "" : "This window is too short for the whole board.\n") +
                      "\x1b[J");
                sleepFor(delayMs);
            });
}

std::string closingWords(const Run& run, const GradedWork& graded, const Style& style) {
    std::string text;
    if (!run.notice.empty()) text += style.paint(Tone::faint, style.safe(wrap(run.notice))) + "\n";
    if (run.description.clash.size > 0)
        text += join(kit::drawBoard(run.description.clash, style), "\n") + "\n";
    if (!run.description.outcome.empty()) text += style.safe(run.description.outcome) + "\n";
    if (!run.finding) return text;
    return text + "\n" + style.paint(Tone::bad, style.safe(mistakeTitle(run.finding->mistake))) +
           "\n" + renderFinding(*run.finding, graded, style);
}

}  // namespace

int runCommand(const CommandOptions& options) {
    const Work work = findWork(options.path);
    const Grader grader(CaseSet::publicOnly,
                        options.slips == SlipSearch::on ? SlipSearch::on : SlipSearch::off);
    return showRun(options, grader, grader.grade(filesAt(work.path)), work.style);
}

int showRun(const CommandOptions& options, const Grader& grader, const GradedWork& graded,
            const Style& style) {
    if (!graded.build) {
        // An old replay would be taken for this code's.
        if (fs::exists(options.htmlFile)) {
            Run refused = refusedRun(graded.report);
            writeReplay(options, grader, graded, refused);
        }
        print(renderNextStep(graded, style));
        return exitStatus(graded.report, exit_status::notFinished);
    }
    Run run = options.test.empty() ? programRun(graded, options.size)
                                   : testRun(graded, testNamed(graded.report, options.test));
    if (options.htmlFile.empty()) {
        print(style.paint(Tone::strong, style.safe(wrap(run.description.title))) + "\n");
        if (!run.hasBoard()) grader.debuggerFor(graded).addValues(run);
        animateOnScreen(run, options.delayMs, style);
        print(closingWords(run, graded, style));
        return exit_status::done;
    }
    const bool hasSource = writeReplay(options, grader, graded, run);
    print(closingWords(run, graded, style) + "Wrote " + style.safe(options.htmlFile) +
          ". Open it in a browser.\n");
    if (!hasSource && !options.noSource)
        print(
            "It leaves out the code, since that is from reference/. To show the code, add "
            "--source.\n");
    return exit_status::done;
}

}  // namespace nqlab
