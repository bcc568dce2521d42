#include "kit/suite/suite.hpp"

#include <utility>

#include "engine/base/errors.hpp"
#include "engine/suites/session.hpp"

namespace kit {
namespace {

// One run of a case's body.
struct Try {
    StandIns standIns = {};
    bool warmsUp = false;        // with a stand-in for solve: see Scenario::warmUp
    bool needsOwnSolve = false;  // it has a run that no stand-in can pass for the student
    const Trace* failedOn = nullptr;
    Finding finding = {};  // if it failed
    std::string shown;     // the scenario to replay if it passes
};

Try* presentTry = nullptr;  // null in a plain GoogleTest TEST

// Plays a scenario with the stand-ins of the present try, but never replaces the function that it
// tests.
const Trace& play(Scenario scenario, bool testsSolve = false) {
    if (presentTry != nullptr && scenario.action != Action::countQueens) {
        if (isOwnRun(scenario)) presentTry->needsOwnSolve = true;
        scenario.standIns = presentTry->standIns;
        if (scenario.action == Action::removeQueens) scenario.standIns.removeQueen = false;
        if (scenario.action != Action::solve || testsSolve) scenario.standIns.solve = false;
        if (scenario.standIns.solve) scenario.warmUp = presentTry->warmsUp;
    }
    const Trace& trace = suiteSession.playOnce(scenario, suiteSession.underTest);
    if (!suiteSession.notes.hidden)
        suiteSession.played.emplace_back(suiteSession.notes.exercise, &trace);
    return trace;
}

const Trace& shownIfFirst(const Trace& trace) {
    if (suiteSession.notes.scenario.empty()) suiteSession.notes.scenario = trace.scenarioText;
    return trace;
}

// Does numQueens or removeQueen do its job, on the boards of its own test? The unedited code
// decides, which spares each variant these runs.
bool works(Action action, StandIns standIns) {
    const bool counts = action == Action::countQueens;
    return allOf(roomyCases(), [&](const Case& each) {
        Scenario scenario = each.scenario;
        scenario.action = action;
        scenario.script = counts ? Script::own : Script::everythingOK;
        scenario.standIns = standIns;
        const Trace& trace = suiteSession.playOnce(scenario, {});
        return counts ? !wrongCount(trace) : !wrongRemoval(trace);
    });
}

// A stand-in is used only if it is seen to help: under plain CTest these calls cannot be caught.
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
    return calls == 0 || (open.rows.empty() && !trace.returned());
}

bool solveHasRunAway() {
    for (const auto& [key, trace] : suiteSession.traces) {
        if ((trace.ranAway() || trace.ranOutOfTime) && solveMayBeAtFault(trace)) return true;
    }
    return false;
}

// The search itself is right, so nothing that it did in this run is held against it.
Finding blameStandIns(const Try& own, StandIns helped) {
    const char* const function = helped.numQueens     ? "numQueens"
                                 : helped.removeQueen ? "removeQueen"
                                                      : "solve";
    if (own.finding.place.function == function) return own.finding;
    Finding finding =
        atTheEnd(*own.failedOn, Mistake::wrongResult,
                 "This run goes wrong, but it goes right with " + describe(helped) + ".",
                 "Which call must solve make, and what must it then return?", function);
    if (helped.numQueens || helped.removeQueen) {
        finding.mistake = helped.numQueens ? Mistake::queenCount : Mistake::noUndo;
        finding.think = "Exercise 1 says what that function must do.";
    }
    finding.expected = own.finding.expected;
    return finding;
}

}  // namespace

const Trace& run(const Scenario& scenario) {
    return shownIfFirst(play(scenario));
}

const Trace& runOwnSolve(const Scenario& scenario) {
    return shownIfFirst(play(scenario, true));
}

void passBy(const Trace& trace, const Trace& instead) {
    std::string& shown = suiteSession.notes.scenario;
    if (shown == instead.scenarioText) shown = trace.scenarioText;
}

void fail(const Trace& trace, Finding finding, std::string_view expected) {
    finding.tried = describe(trace);
    finding.expected = expected;
    if (finding.picture.blocks.empty()) finding.picture.blocks = trace.scenario.walls;
    if (presentTry == nullptr) return suiteSession.fail(trace, finding);
    if (presentTry->failedOn != nullptr) return;
    presentTry->failedOn = &trace;
    presentTry->finding = finding;
}

bool failsForNoRecursion(int size) {
    const Trace& trace = play(solveWith(Script::everythingOK, size));
    const MaybeFinding loop = fillsByLoop(trace);
    if (loop) fail(trace, *loop, "each row's queen is placed by a call inside the row above's.");
    return loop.has_value();
}

bool failsForItsDesign(int size) {
    if (failsForNoRecursion(size)) return true;
    const Trace& trace = play(solveWith(Script::deadEnd, size));
    const MaybeFinding moved = movesCallersQueen(trace);
    if (moved) fail(trace, *moved, "a call that fails returns, with the board as it found it.");
    return moved.has_value();
}

void runCase(void (*body)(const Scenario&), const Scenario& given) {
    std::string& shown = suiteSession.notes.scenario;
    const auto tryWith = [&](Try attempt) {
        const std::string before = shown;
        presentTry = &attempt;
        body(given);
        presentTry = nullptr;
        attempt.shown = std::exchange(shown, before);
        return attempt;
    };
    // A solve that never ends would spend its whole budget in each case, so its stand-in goes
    // first.
    if (solveHasRunAway()) {
        const Try quick = tryWith({{.solve = true}});
        if (quick.failedOn == nullptr && !quick.needsOwnSolve) {
            shown = quick.shown;
            return;
        }
    }
    const Try own = tryWith({});
    const StandIns needed = own.failedOn != nullptr ? neededStandIns() : StandIns{};
    Try best = needed == StandIns{} ? own : tryWith({needed});
    // Some students set up their globals in solve, and some have a solve that never returns.
    for (const bool warmsUp : {true, false}) {
        if (best.failedOn == nullptr || !solveMayBeAtFault(*best.failedOn)) break;
        const Try other = tryWith({{needed.numQueens, needed.removeQueen, true}, warmsUp});
        if (other.failedOn == nullptr) best = other;
    }
    if (best.failedOn != nullptr) {
        suiteSession.fail(*best.failedOn, best.finding);
    } else if (own.failedOn != nullptr && isOwnRun(own.failedOn->scenario)) {
        suiteSession.fail(*own.failedOn, blameStandIns(own, best.standIns));
    } else {
        shown = best.shown;
    }
}

Cases familyCases(Family family, std::uint64_t seed) {
    if (hiddenFamilies == nullptr)
        throw GraderError("the lab has reference/, but nqlab was built without it; rebuild");
    static std::map<Family, Cases> made;
    if (!made.contains(family)) made[family] = hiddenFamilies(family, seed);
    return made[family];
}

// The name goes into the seed, so that each test rolls other numbers.
Cases seededCases(std::string_view testName, Cases (*makeCases)(Dice&), std::uint64_t seed) {
    for (const char letter : testName) seed = 31 * seed + static_cast<unsigned char>(letter);
    Dice dice(seed);
    return makeCases(dice);
}

}  // namespace kit
