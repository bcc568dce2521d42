#include "kit/suite/suite.hpp"

#include <map>
#include <stdexcept>

#include "engine/suites/scored_test.hpp"
#include "engine/suites/session.hpp"
#include "kit/explain/design.hpp"
#include "kit/suite/stand_ins.hpp"

namespace kit {
namespace {

Cases hiddenCasesOf(const ScoredTest& test, std::uint64_t seed) {
    if (familyCases == nullptr) {
        throw std::runtime_error("the lab has reference/, but nqlab was built without it; rebuild");
    }
    if (test.hiddenCases == nullptr) {
        static std::map<Family, Cases> byFamily;
        if (!byFamily.contains(test.family)) byFamily[test.family] = familyCases(test.family, seed);
        return byFamily[test.family];
    }
    Dice dice = nqlab::diceFor(test.name, seed);
    Cases cases = test.hiddenCases(dice);
    for (Case& each : cases) each.hidden = true;
    return cases;
}

std::vector<nqlab::TestCase> casesOf(const ScoredTest& test,
                                     std::optional<std::uint64_t> hiddenSeed) {
    Cases cases = test.publicCases();
    if (hiddenSeed) {
        const Cases hidden = hiddenCasesOf(test, *hiddenSeed);
        cases.insert(cases.end(), hidden.begin(), hidden.end());
    }
    std::vector<nqlab::TestCase> runnable;
    for (Case& each : cases) {
        nqlab::TestCase testCase{caseName(each), each.hidden, {}};
        testCase.body = [body = test.body, given = std::move(each.scenario)] {
            runCase([&] { body(given); });
        };
        runnable.push_back(std::move(testCase));
    }
    return runnable;
}

const Trace& shownIfFirst(const Trace& trace) {
    std::string& shown = nqlab::suiteSession.notes.scenario;
    if (shown.empty()) shown = trace.scenarioText;
    return trace;
}

}  // namespace

bool declare(const ScoredTest& test) {
    nqlab::declareTest({test.name, test.file, test.line,
                        [test](std::optional<std::uint64_t> seed) { return casesOf(test, seed); }});
    return true;
}

const Trace& run(const Scenario& scenario) {
    return shownIfFirst(peek(scenario));
}

const Trace& runOwnSolve(const Scenario& scenario) {
    return shownIfFirst(playExactly(withStandIns(scenario, true)));
}

const Trace& peek(const Scenario& scenario) {
    return playExactly(withStandIns(scenario));
}

void passBy(const Trace& trace, const Trace& instead) {
    std::string& shown = nqlab::suiteSession.notes.scenario;
    if (shown == instead.scenarioText) shown = trace.scenarioText;
}

void fail(const Trace& trace, const Finding& finding, std::string_view expected) {
    Finding complete = inScenario(finding, trace.scenario);
    complete.expected = expected;
    noteFailure(trace, complete);
}

bool failsForNoRecursion(int size) {
    const Trace& trace = peek(solveWith(Script::everythingOK, size));
    const MaybeFinding loop = fillsByLoop(trace);
    if (loop) fail(trace, *loop, "each row's queen is placed by a call inside the row above's.");
    return loop.has_value();
}

bool failsForItsDesign(int size) {
    if (failsForNoRecursion(size)) return true;
    const Trace& trace = peek(solveWith(Script::deadEnd, size));
    const MaybeFinding moved = movesCallersQueen(trace);
    if (moved) fail(trace, *moved, "a call that fails returns, with the board as it found it.");
    return moved.has_value();
}

}  // namespace kit
