#include "kit/suite/stand_ins.hpp"

#include <algorithm>
#include <utility>

#include "engine/suites/session.hpp"
#include "kit/explain/ending.hpp"
#include "kit/model/board.hpp"
#include "kit/model/cases.hpp"

namespace kit {
namespace {

struct Failure {
    const Trace* trace;
    Finding finding;
};

// One run of a case's body.
struct Try {
    StandIns standIns = {};
    bool warmsUp = false;        // with a stand-in for solve: see Scenario::warmUp
    bool needsOwnSolve = false;  // it has a run that no stand-in can pass for the student
    std::optional<Failure> failure = {};
    std::string shown = {};  // the scenario to replay if it passes
};

Try* presentTry = nullptr;

Try tryWith(const std::function<void()>& body, StandIns standIns, bool warmsUp = false) {
    Try attempt{standIns, warmsUp};
    std::string& shown = nqlab::suiteSession.notes.scenario;
    const std::string before = shown;
    presentTry = &attempt;
    body();
    presentTry = nullptr;
    attempt.shown = std::exchange(shown, before);
    return attempt;
}

// Does numQueens or removeQueen do its job, on the boards of its own test?
bool works(Action action, StandIns standIns) {
    const Cases cases = roomyCases();
    return std::all_of(cases.begin(), cases.end(), [&](const Case& each) {
        const bool counts = action == Action::countQueens;
        Scenario scenario{action, each.scenario.size, counts ? Script::own : Script::everythingOK,
                          each.scenario.boards};
        scenario.standIns = standIns;
        const Trace& trace = playExactly(scenario, Code::unedited);
        const auto isWrongCount = [&](const Event& event) {
            return event.kind == EventKind::count && event.value != scenario.size;
        };
        return trace.ending == Ending::returned &&
               (counts ? std::none_of(trace.events.begin(), trace.events.end(), isWrongCount)
                       : removesEachInTurn(trace));
    });
}

// A stand-in is used only if it is seen to help: under plain CTest these calls cannot be caught.
// The unedited code decides, which spares each variant these runs.
StandIns neededStandIns() {
    StandIns needed;
    needed.numQueens =
        !works(Action::countQueens, {}) && works(Action::countQueens, {.numQueens = true});
    needed.removeQueen = !works(Action::removeQueens, needed) &&
                         works(Action::removeQueens, {needed.numQueens, true});
    return needed;
}

// Did solve do anything to the board but call placeQueen(0), once?
bool solveMayBeAtFault(const Trace& trace) {
    if (trace.scenario.action != Action::solve) return false;
    OpenCalls open;
    int calls = 0;
    for (const Event& event : trace.events) {
        const bool isCall = event.kind == EventKind::call;
        const bool acts = isCall || event.kind == EventKind::ask ||
                          event.kind == EventKind::remove ||
                          (event.kind == EventKind::add && event.scripted == 0);
        if (open.rows.empty() && acts && (!isCall || event.square.row != 0 || ++calls > 1))
            return true;
        open.apply(event);
    }
    return calls == 0 || (open.rows.empty() && trace.ending != Ending::returned);
}

bool solveRanAway(const nqlab::Trace& trace) {
    return (trace.ranAway() || trace.ranOutOfTime) &&
           solveMayBeAtFault(static_cast<const Trace&>(trace));
}

// The search itself is right, so nothing that it did in this run is held against it.
Finding blameStandIns(const Failure& own, StandIns helped) {
    const char* const function = helped.numQueens     ? Function::numQueens
                                 : helped.removeQueen ? Function::removeQueen
                                                      : Function::solve;
    if (own.finding.place.function == function) return own.finding;
    const char* const mistake = helped.numQueens     ? Mistake::queenCount
                                : helped.removeQueen ? Mistake::noUndo
                                                     : Mistake::wrongResult;
    const char* const think = helped.numQueens || helped.removeQueen
                                  ? "Exercise 1 says what that function must do."
                                  : "Which call must solve make, and what must it then return?";
    Finding finding = atTheEnd(
        *own.trace, mistake,
        "This run goes wrong, but it goes right with " + describe(helped) + ".", think, function);
    finding.expected = own.finding.expected;
    return inScenario(finding, own.trace->scenario);
}

}  // namespace

const Trace& playExactly(const Scenario& scenario, Code code) {
    const auto addScenario = [&scenario](nqlab::Trace played) {
        return std::make_shared<Trace>(Trace{std::move(played), scenario});
    };
    nqlab::SuiteSession& session = nqlab::suiteSession;
    return static_cast<const Trace&>(code == Code::unedited
                                         ? session.playUnedited(encode(scenario), addScenario)
                                         : session.playOnce(encode(scenario), addScenario));
}

Scenario withStandIns(Scenario scenario, bool keepsSolve) {
    if (presentTry == nullptr || scenario.action == Action::countQueens) return scenario;
    if (isOwnRun(scenario)) presentTry->needsOwnSolve = true;
    scenario.standIns = presentTry->standIns;
    if (scenario.action == Action::removeQueens) scenario.standIns.removeQueen = false;
    if (scenario.action != Action::solve || keepsSolve) scenario.standIns.solve = false;
    if (scenario.standIns.solve) scenario.warmUp = presentTry->warmsUp;
    return scenario;
}

void noteFailure(const Trace& trace, const Finding& finding) {
    if (presentTry == nullptr) return nqlab::suiteSession.fail(finding, encode(trace.scenario));
    if (!presentTry->failure) presentTry->failure = {&trace, finding};
}

void runCase(const std::function<void()>& body) {
    // A solve that never ends would spend its whole budget in each case, so its stand-in goes
    // first.
    if (nqlab::suiteSession.hasPlayed(solveRanAway)) {
        const Try quick = tryWith(body, {.solve = true});
        if (!quick.failure && !quick.needsOwnSolve) {
            nqlab::suiteSession.notes.scenario = quick.shown;
            return;
        }
    }
    const Try own = tryWith(body, {});
    Try best = own;
    if (const StandIns needed = own.failure ? neededStandIns() : StandIns{}; needed != StandIns{})
        best = tryWith(body, needed);
    // Some students set up their globals in solve, and some have a solve that never returns.
    for (const bool warmsUp : {true, false}) {
        if (!best.failure || !solveMayBeAtFault(*best.failure->trace)) break;
        Try other =
            tryWith(body, {best.standIns.numQueens, best.standIns.removeQueen, true}, warmsUp);
        if (!other.failure) best = std::move(other);
    }
    if (best.failure) {
        noteFailure(*best.failure->trace, best.failure->finding);
    } else if (own.failure && isOwnRun(own.failure->trace->scenario)) {
        noteFailure(*own.failure->trace, blameStandIns(*own.failure, best.standIns));
    } else {
        nqlab::suiteSession.notes.scenario = best.shown;
    }
}

}  // namespace kit
