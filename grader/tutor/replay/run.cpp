#include "tutor/replay/run.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxShown = 40'000;  // twice the busiest honest search that a test plays
constexpr std::size_t shownOfRunaway = 400;
constexpr std::size_t shownAfterMistake = 200;

// A test of locationIsOK asks thousands of questions. Only those since the last queen was added
// before the wrong answer are shown.
void frameQuestions(Run& run) {
    const std::vector<Event>& events = run.trace.events;
    if (!run.finding) {
        run.end = std::min(run.end, run.begin + shownOfRunaway);
        return;
    }
    run.end = std::min(run.finding->moment + 1, events.size());
    run.begin = run.end;
    while (run.begin > 0 && events[run.begin - 1].kind != EventKind::add) run.begin--;
}

void chooseEvents(Run& run) {
    const Trace& trace = run.trace;
    const std::size_t all = run.end = trace.events.size();
    // What the test put on the board is there from the start.
    while (run.begin < all && trace.events[run.begin].scripted != 0) {
        run.begin++;
    }
    const std::size_t setUp = run.begin;
    if (run.description.pace == RunDescription::Pace::questions) return frameQuestions(run);

    const bool runaway = trace.ranAway();
    const bool isProgram = run.description.pace == RunDescription::Pace::program;
    if (run.finding) {
        const std::size_t moment = run.finding->moment;
        if (moment < all && (runaway || !isProgram)) {
            run.end = std::min(all, moment + shownAfterMistake);
        } else if (runaway) {
            run.end = std::min(all, isProgram ? maxShown : shownOfRunaway);
        }
        if (run.end > maxShown && moment >= maxShown && moment <= run.end) {
            run.end = std::min(run.end, moment + shownAfterMistake);
            run.begin = run.end - maxShown;
        }
    }
    run.end = std::clamp(run.end, run.begin, run.begin + maxShown);
    if (run.begin > setUp)
        run.addNotice(fmt::format("The first {} moves of this run are left out.", run.begin));
    if (run.end == all) return;
    run.addNotice(fmt::format(
        "This run is too long to keep whole. The replay stops after move {}, leaves out "
        "the {}{} that follow, and ends on the final board.",
        run.end, all - run.end, runaway ? " or more" : ""));
}

}  // namespace

Run runOf(Trace trace, std::optional<Finding> finding) {
    Run run{.trace = std::move(trace), .finding = std::move(finding)};
    run.description = kit::describeRun(run.trace);
    if (run.finding) run.finding->moment = std::min(run.finding->moment, run.trace.events.size());
    chooseEvents(run);
    if (run.trace.outputIsCut) run.addNotice("Your output was too long, and its middle is cut.");
    if (!run.finding) run.description.outcome.insert(0, run.description.praise);
    if (run.finding) run.finding->moment = std::max(run.finding->moment, run.begin);
    return run;
}

Run refusedRun(const Report& report) {
    Run run{Trace(kit::programScenario(usualBoard)),
            {.title = "There is nothing to run."},
            report.refusal};
    run.finding->mistake = statusId(report.status);

    return run;
}

Run testRun(const GradedWork& graded, const TestResult& test) {
    if (test.scenario.empty()) throw UsageError("the test " + test.name + " plays no scenario");
    Run run = runOf(graded.build->play(test.scenario), test.finding);
    std::string& outcome = run.description.outcome;
    run.description.title.insert(0, testTitle(test.name) + ": ");
    if (test.passed) outcome += outcome.empty() ? "This test passes." : " This test passes.";
    return run;
}

Run withoutSource(Run run) {
    const auto boardEventsOf = [](const Trace& trace) {
        Trace bare(trace.scenarioText);
        bare.events = trace.events;
        bare.ending = trace.ending;
        for (Event& event : bare.events) event.printed = 0;
        return bare;
    };
    run.trace = boardEventsOf(run.trace);
    if (run.summary) run.summary = boardEventsOf(*run.summary);
    // A finding's words may quote the code.
    if (run.finding)
        run.finding = Finding{.mistake = run.finding->mistake, .moment = run.finding->moment};
    return run;
}

std::size_t eventsInCommon(const Trace& one, const Trace& other) {
    const std::size_t shorter = std::min(one.events.size(), other.events.size());
    std::size_t count = 0;
    while (count < shorter && isSameEvent(one.events[count], other.events[count])) count++;
    return count;
}

void advance(BoardState& state, const Event& event) {
    const std::pair key(event.square.row, event.square.col);
    if (event.kind == EventKind::add || event.kind == EventKind::paint) state.pieces[key] = event;
    const bool blockLeaves = event.kind == EventKind::paint && event.value < 0;
    if (event.kind == EventKind::remove || blockLeaves) state.pieces.erase(key);
    state.latest = event;
}

BoardState boardStateBefore(const Trace& trace, std::size_t event) {
    BoardState state{trace.scenario.size};
    for (std::size_t i = 0; i < event; i++) advance(state, trace.events[i]);
    return state;
}

BoardState finalBoardState(const Run& run) {
    BoardState state = boardStateBefore(run.traceToEnd(), run.traceToEnd().events.size());
    state.latest = {};
    return state;
}

}  // namespace nqlab
