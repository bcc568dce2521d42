#include "cli/commands.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/score/next_step.hpp"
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
            titles += "\n  \"" + testTitle(test.name) + "\" (" + exercise.id + ")";
    }
    throw UsageError("there is no test named " + name + ". The tests are:" + titles);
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

int runProgramCommand(const LabPaths& paths, const RunOptions& options) {
    const Work work = findWork(paths, options.path);
    const Grader grader(paths, CaseSet::publicOnly,
                        options.slips == SlipSearch::on ? SlipSearch::on : SlipSearch::off);
    const GradedWork graded = grader.grade(filesAt(work.path));
    const TestResult* test =
        options.test.empty() || !graded.build ? nullptr : &testNamed(graded.report, options.test);
    const bool withSource = options.withSource.value_or(!work.isReference);
    if (!graded.build) {
        // An old replay would be taken for this code's.
        if (!options.htmlFile.empty() && fs::exists(options.htmlFile)) {
            Run refused = refusedRun(graded.report);
            writeReplay(options.htmlFile, grader, graded, refused, withSource, options.audience);
        }
        print(renderNextStep(graded, work.style));
        return graded.report.hasScore() ? exit_status::notFinished : exit_status::graderError;
    }
    Run run = test == nullptr ? programRun(graded, options.size) : testRun(graded, *test);
    if (options.htmlFile.empty()) {
        print(work.style.paint(Tone::strong, work.style.safe(wrap(run.description.title))) + "\n");
        Screen screen;
        animate(run, options.delayMs, work.style, std::bind_front(&Screen::show, &screen));
    } else {
        writeReplay(options.htmlFile, grader, graded, run, withSource, options.audience);
    }
    print(closingWords(run, graded, work.style));
    if (!options.htmlFile.empty()) {
        print("Wrote " + work.style.safe(options.htmlFile) + ". Open it in a browser.\n");
        if (work.isReference && !options.withSource)
            print(
                "It has nothing of the code, which is in reference/. To show that too, add "
                "--source.\n");
    }
    return exit_status::done;
}

}  // namespace nqlab
