#include "kit/suite/suite.hpp"

#include <map>
#include <stdexcept>

#include "core/suites/scored_test.hpp"
#include "core/suites/session.hpp"
#include "kit/explain/design.hpp"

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
        testCase.body = [body = test.body, given = std::move(each.scenario)] { body(given); };
        runnable.push_back(std::move(testCase));
    }
    return runnable;
}

// True if removeQueen does nothing. A queen that stays is then no fault of the line that added her.
bool removesNothing(const Trace& trace) {
    const Case roomy = roomyCases().front();
    const Scenario removal{Action::removeQueens, 8, Script::everythingOK, roomy.scenario.boards};
    return countEvents(trace, EventKind::remove) == 0 && run(removal).ending == Ending::returned &&
           countEvents(run(removal), EventKind::remove) == 0;
}

}  // namespace

bool declare(const ScoredTest& test) {
    nqlab::declareTest({test.name, test.file, test.line,
                        [test](std::optional<std::uint64_t> seed) { return casesOf(test, seed); }});
    return true;
}

const Trace& run(const Scenario& scenario) {
    const auto addScenario = [&scenario](nqlab::Trace played) {
        return std::make_shared<Trace>(Trace{std::move(played), scenario});
    };
    return static_cast<const Trace&>(nqlab::suiteSession.playOnce(encode(scenario), addScenario));
}

void fail(const Trace& trace, const Finding& finding, std::string_view expected) {
    Finding complete = inScenario(finding, trace.scenario);
    complete.expected = expected;
    if (complete.mistake == Mistake::noUndo && trace.locateFunction && removesNothing(trace)) {
        complete.place = placeOfFunction(trace, Function::removeQueen);
    }
    nqlab::suiteSession.fail(complete, encode(trace.scenario));
}

bool failsForNoRecursion(int size) {
    const Trace& trace = run(solveWith(Script::everythingOK, size));
    const MaybeFinding loop = fillsByLoop(trace);
    if (loop) fail(trace, *loop, "each row's queen is placed by a call inside the row above's.");
    return loop.has_value();
}

bool failsForItsDesign(int size) {
    if (failsForNoRecursion(size)) return true;
    const Trace& trace = run(solveWith(Script::deadEnd, size));
    const MaybeFinding moved = movesCallersQueen(trace);
    if (moved) fail(trace, *moved, "a call that fails returns, with the board as it found it.");
    return moved.has_value();
}

}  // namespace kit
