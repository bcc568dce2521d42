#include <fmt/format.h>

#include "engine/repair/repair.hpp"

namespace nqlab {
namespace {

void explainSyntax(Finding& refusal, const Repair& repair) {
    constexpr std::size_t maxNamed = 3;
    const Edits& edits = repair.edits;
    std::string& text = refusal.happened;
    const std::string score =
        fmt::format("would score {} of {}.", repair.report.score(), repair.report.maxScore());
    if (edits[0].omits) {
        text += " With " + edits[0].cause + ", the rest " + score;
        return;
    }
    refusal.place = {edits[0].place.file, edits[0].place.line};
    text = "Your code does not compile.";
    for (std::size_t i = 0; i < std::min(maxNamed, edits.size()); i++) {
        const Edit& edit = edits[i];
        const std::string sentence =
            fmt::format(" In {}, line {}, {}", edit.place.file, edit.place.line, edit.cause);
        if (!text.ends_with(sentence)) text += sentence;
    }
    if (edits.size() > maxNamed)
        text += " After those, there are errors in " +
                counted(edits.size() - maxNamed, "more place") + ".";
    text += (edits.size() == 1 ? " With that mended, it " : " With those mended, it ") + score;
    if (nextStep(repair.report).isBug()) text += " There is more to fix after that.";
}

std::string reasonFor(const Edit& edit, bool hasMore) {
    const std::string more = hasMore ? " After it, there is more to fix." : "";
    if (edit.fault == Fault::missingCode)
        return "A statement that is needed near there is missing." + more;
    std::vector<std::string> others;
    for (const int line : edit.otherLines) others.push_back("line " + std::to_string(line));
    const std::string also =
        others.empty() ? "" : ", and the same on " + joinWithAnd(others, 6) + ",";
    return "A small change there" + also + (hasMore ? " mends this." : " is enough.") + more;
}

// Do the two findings tell of the same event? Only one of them may know the names of functions.
bool isSameFailure(const TestResult& one, const TestResult& other) {
    return one.scenario == other.scenario && one.finding->moment == other.finding->moment &&
           (one.mistake() == other.mistake() || other.mistake() == BasicMistake::notStarted);
}

// An edit of another function may only steer one test clear of a crash that is still there.
bool onlyAvoids(const Repair& step, const Finding& finding) {
    if (!isCaughtInTheAct(finding) || step.edits.back().place.function == finding.place.function)
        return false;
    for (const TestResult* test : step.report.tests()) {
        if (test->mistake() == finding.mistake) return true;
    }
    return false;
}

// Shows a failure at the line of the edit that mends it. If an earlier edit has changed the
// failure, two bugs are behind it, and it keeps its place.
void explainLogic(TestResult& test, const std::vector<Repair>& steps) {
    Finding& finding = *test.finding;
    for (std::size_t i = 1; i < steps.size(); i++) {
        const Repair& step = steps[i];
        const TestResult* after = step.report.testNamed(test.name);
        if (after != nullptr && after->finding) {
            if (!isSameFailure(test, *after)) return;
            continue;
        }
        if (onlyAvoids(step, finding)) return;
        const bool hasMore = steps.size() > 2 || nextStep(steps.back().report).isBug();
        finding.place = step.edits.back().place;
        finding.isSlip = true;
        finding.placeReason = reasonFor(step.edits.back(), hasMore);
        const bool finishes = nextStep(step.report).kind == NextStep::Kind::finished;
        if (finishes && finding.laterFault == Finding::LaterFault::perhaps)
            finding.laterFault = Finding::LaterFault::yes;
        return;
    }
}

}  // namespace

void explainRepair(Report& report, const std::vector<Repair>& steps) {
    if (report.status == Status::compileError) explainSyntax(report.refusal, steps.front());
    for (ExerciseResult& exercise : report.exercises) {
        for (TestResult& test : exercise.tests) {
            if (test.finding) explainLogic(test, steps);
        }
    }
}

}  // namespace nqlab
