#include "render/text_report.hpp"
#include "replay/animation.hpp"
#include "replay/replay_page.hpp"
#include "student/commands.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

const TestResult& testNamed(const Report& report, const std::string& name) {
    std::string names;
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            if (lowerCase(test.name) == lowerCase(name)) return test;
            names += "\n  " + test.name + " (" + exercise.id + ")";
        }
    }
    throw UsageError("there is no test named " + name + ". The tests are:" + names);
}

std::string closingWords(const Run& run, const Graded& graded, const Style& style) {
    std::string text;
    if (!run.notice.empty()) text += style.paint(Tone::faint, style.safe(run.notice)) + "\n";
    if (!run.outcome.empty()) text += style.safe(run.outcome) + "\n";
    if (run.explanation.empty()) return text;
    return text + "\n" + style.paint(Tone::bad, style.safe(run.mistake)) + "\n" +
           renderExplanation(run.explanation, run.where, graded, style);
}

}  // namespace

int runProgramCommand(const Home& home, const RunOptions& options) {
    const Work work = findWork(home, options.path);
    const Grader grader(home, CaseSet::publicOnly);
    const Graded graded = grader.grade(partsAt(work.path));
    const TestResult* test =
        options.test.empty() ? nullptr : &testNamed(graded.report, options.test);
    if (!graded.build) {
        print(renderRefusal(graded, work.style));
        return graded.report.hasScore() ? exit_status::notYet : exit_status::graderFault;
    }
    const Run run =
        test == nullptr ? programRun(grader, graded, options.size) : testRun(grader, graded, *test);
    if (options.htmlFile.empty()) {
        animate(run, options.delayMs, work.style, print);
    } else {
        writeOutput(options.htmlFile, ReplayPage(home).render(run, graded));
    }
    print(closingWords(run, graded, work.style));
    if (!options.htmlFile.empty()) {
        print("Wrote " + work.style.safe(options.htmlFile) + ". Open it in a browser.\n");
    }
    return exit_status::done;
}

}  // namespace nqlab
