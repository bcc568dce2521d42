#include "replay/run.hpp"

#include <fmt/format.h>

#include "kit/explain/ending.hpp"
#include "kit/explain/search.hpp"
#include "kit/model/board.hpp"
#include "support/errors.hpp"

namespace nqlab {
namespace {

using kit::Ending;
using kit::EventKind;

constexpr std::size_t mostShown = 40'000;  // twice the busiest honest 12 x 12 search
constexpr std::size_t shownOfRunaway = 400;
constexpr std::size_t shownAfterMistake = 200;

// Of thousands of questions, only those about the board that matters are worth watching.
void frameQuestions(Run& run) {
    const std::vector<kit::Event>& events = run.trace.events;
    if (!run.moment) {
        run.end = std::min(run.end, shownOfRunaway);
        return;
    }
    run.end = std::min(*run.moment + 1, events.size());
    run.begin = run.end;
    while (run.begin > 0 && events[run.begin - 1].kind != EventKind::add) run.begin--;
}

void chooseEvents(Run& run) {
    const kit::Trace& trace = run.trace;
    const std::size_t all = run.end = trace.events.size();
    if (trace.scenario.action == kit::Action::askSquares) return frameQuestions(run);
    const bool runaway = trace.ending == Ending::tooManySteps || trace.ending == Ending::tooDeep;
    if (run.moment && *run.moment < all && (runaway || trace.scenario.script != kit::Script::own)) {
        run.end = std::min(all, *run.moment + shownAfterMistake);
    } else if (run.moment && runaway) {
        run.end =
            std::min(all, trace.scenario.script == kit::Script::own ? mostShown : shownOfRunaway);
    }
    if (run.end > mostShown && run.moment >= mostShown && run.moment <= run.end) {
        run.end = std::min(run.end, *run.moment + shownAfterMistake);
        run.begin = run.end - mostShown;
    }
    run.end = std::min(run.end, run.begin + mostShown);
    if (run.end - run.begin < all) {
        run.notice = fmt::format("This run is cut: steps {} to {} of {}{} are shown.",
                                 run.begin + 1, run.end, all, runaway ? " or more" : "");
    }
}

Run finishRun(Run run) {
    const kit::Trace& trace = run.trace;
    const std::size_t result = kit::findEvent(trace, EventKind::result);
    if (result < trace.events.size() && trace.scenario.action == kit::Action::solve) {
        run.outcome = fmt::format("solve() returned {}, with {} on the board.",
                                  trace.events[result].value != 0,
                                  kit::queensText(kit::finalBoard(trace).count()));
    }
    chooseEvents(run);
    return run;
}

// Until the last exercise, a program that breaks the puzzle's rules may be just what its step
// asks for. So a finding counts only if the tests found that mistake too, or the run died.
kit::Verdict programFinding(const kit::Trace& trace, const RootCause& root) {
    for (const kit::Goal goal : {kit::Goal::solve, kit::Goal::visitRows, kit::Goal::showOneQueen}) {
        kit::Verdict found = kit::explainSearch(trace, goal);
        if (found && found->mistake != kit::Mistake::notStarted &&
            kit::idOf(found->mistake) == root.mistake()) {
            return found;
        }
    }
    const bool justLong =
        trace.ending == Ending::tooManySteps && trace.scenario.size > kit::largestTestedBoard;
    return justLong ? std::nullopt : kit::explainEnding(trace);
}

}  // namespace

Run programRun(const Grader& grader, const Graded& graded, int size) {
    Run run{grader.play(graded, kit::solveWith(kit::Script::own, size))};
    run.title = kit::describe(run.trace.scenario);
    if (const kit::Verdict finding = programFinding(run.trace, rootCause(graded.report))) {
        run.moment = finding->moment;
        run.mistake = kit::idOf(finding->mistake);
        run.explanation = kit::describe(*finding, run.trace.scenario, "");
        run.where = {finding->place.file, finding->place.line};
    }
    return finishRun(std::move(run));
}

Run testRun(const Grader& grader, const Graded& graded, const TestResult& test) {
    if (test.scenario.empty()) throw UsageError("the test " + test.name + " plays no scenario");
    Run run{grader.play(graded, kit::decodeScenario(test.scenario))};
    run.title = test.name + ": " + kit::describe(run.trace.scenario);
    if (!test.passed) {
        run.moment = std::min(test.moment, run.trace.events.size());
        run.mistake = test.mistake;
        run.explanation = test.message;
        run.where = test.where;
    }
    run = finishRun(std::move(run));
    if (test.passed)
        run.outcome += run.outcome.empty() ? "This test passes." : " This test passes.";
    return run;
}

Run mostTellingRun(const Grader& grader, const Graded& graded) {
    const RootCause root = rootCause(graded.report);
    const bool showFailure = root.test != nullptr && !root.isFreshStart() && !root.test->hidden &&
                             !root.test->scenario.empty();
    return showFailure ? testRun(grader, graded, *root.test) : programRun(grader, graded, 8);
}

std::string caption(const kit::Event& event) {
    const std::string square = kit::toText(event.square);
    const bool yes = event.value != 0;
    switch (event.kind) {
        case EventKind::add:
            return "A queen is added at " + square + ".";
        case EventKind::remove:
            return "The queen at " + square + " is taken back.";
        case EventKind::refusedAdd:
            return "The board refuses a queen at " + square + ".";
        case EventKind::paint:
            return (event.value < 0 ? "The block leaves " : "A block is added at ") + square + ".";
        case EventKind::show:
            return "showGrid()";
        case EventKind::ask:
            return "Is " + square + " OK?";
        case EventKind::answer:
            return fmt::format("{} says {} for {}.",
                               event.scripted != 0 ? "The test's locationIsOK" : "locationIsOK",
                               yes, square);
        case EventKind::call:
            return kit::placeQueenText(event.square.row) + " is called.";
        case EventKind::leave:
            return fmt::format("{} returns {}.", kit::placeQueenText(event.square.row), yes);
        case EventKind::count:
            return fmt::format("numQueens() returns {}.", event.value);
        case EventKind::fields:
            return "An NQueens object is made.";
        case EventKind::removal:
            return "removeQueen(" + square + ") is called.";
        case EventKind::result:
            break;
    }
    return fmt::format("The search returns {}.", yes);
}

}  // namespace nqlab
