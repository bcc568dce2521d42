#include "engine/repair/explain_repair.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/ending.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

void explainSyntax(Finding& refusal, const Repair& repair) {
    constexpr std::size_t maxNamed = 3;
    const Edit& first = repair.edits.front();
    const std::string score = std::to_string(repair.report.score()) + " of " +
                              std::to_string(repair.report.maxScore()) + ".";
    if (first.effect() == EditEffect::omits) {
        refusal.happened += " With " + first.cause() + ", the rest would score " + score;
        return;
    }
    refusal.place = {first.place.file, first.place.line};
    refusal.happened = "Your code does not compile.";
    for (std::size_t i = 0; i < std::min(maxNamed, repair.edits.size()); i++) {
        const Edit& edit = repair.edits[i];
        const std::string sentence = " In " + edit.place.file + ", line " +
                                     std::to_string(edit.place.line) + ", " + edit.cause();
        if (!refusal.happened.ends_with(sentence)) refusal.happened += sentence;
    }
    if (repair.edits.size() > maxNamed)
        refusal.happened += " After those, there are errors in " +
                            counted(repair.edits.size() - maxNamed, "more place") + ".";
    refusal.happened += std::string(" With ") + (repair.edits.size() == 1 ? "that" : "those") +
                        " mended, it would score " + score;
    if (nextStep(repair.report).isBug()) refusal.happened += " There is more to fix after that.";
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
    const std::vector<const TestResult*> tests = step.report.tests();
    return isCaughtInTheAct(finding) &&
           step.edits.back().place.function != finding.place.function &&
           std::any_of(tests.begin(), tests.end(),
                       [&](const TestResult* test) { return test->mistake() == finding.mistake; });
}

// Shows a failure at the line of the edit that mends it. If an earlier edit has changed the
// failure, two bugs are behind it, and it keeps its place.
void explainLogic(TestResult& test, const std::vector<Repair>& steps) {
    Finding& finding = *test.finding;
    for (std::size_t i = 1; i < steps.size(); i++) {
        const TestResult* after = steps[i].report.testNamed(test.name);
        if (after != nullptr && after->finding) {
            if (!isSameFailure(test, *after)) return;
            continue;
        }
        if (onlyAvoids(steps[i], finding)) return;
        const bool hasMore = steps.size() > 2 || nextStep(steps.back().report).isBug();
        finding.place = steps[i].edits.back().place;
        finding.isSlip = true;
        finding.placeReason = reasonFor(steps[i].edits.back(), hasMore);
        const bool finishes = nextStep(steps[i].report).kind == NextStep::Kind::finished;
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
