// Mends one bug after another, and sends the student to each edit's line. An edit that works is
// stronger evidence than a trace.
#include <algorithm>

#include "engine/repair/locate_fault.hpp"
#include "engine/repair/repair.hpp"

namespace nqlab {
namespace {

constexpr int maxBugs = 3;

// Mends the bugs in code that compiles. An edit that is only part of a fix may be an accident, so
// it is kept only if later edits make the same functions wholly right.
struct Mender {
    const RepairContext& context;
    SearchBudget& budget;
    // It ends with the copy to start from, and gets one more for each edit that is kept.
    std::vector<Repair>& steps;
    std::set<std::string> setAsideTests;

    // Returns the line that the trace gives for each bug that no edit mends.
    std::vector<Place> mendAll() {
        std::vector<Place> unmended;
        std::size_t kept = steps.size();
        Place firstOpen;  // of the bug that the edits since the last one kept are for
        for (int bug = 0; bug < maxBugs; bug++) {
            const Report open = openFailures();
            const NextStep next = nextStep(open);
            if (!next.isBug()) break;
            const RepairGoal goal = goalOf(open, next);
            if (kept == steps.size()) firstOpen = next.place();
            // No small edit changes a design.
            std::optional<Repair> mended = next.finding->isDesign
                                               ? std::nullopt
                                               : repairLogic(context, steps.back(), goal, budget);
            if (!mended) {
                steps.resize(kept);
                setAside(*next.test);
                if (firstOpen.line > 0) unmended.push_back(firstOpen);
                continue;
            }
            steps.push_back(std::move(*mended));
            const bool isAlone = kept + 1 == steps.size();
            if (goal.isMetBy(steps.back().report) && (isAlone || areFunctionsRight(next)))
                kept = steps.size();
        }
        steps.resize(kept);
        return unmended;
    }

    // The latest copy's report, in which the failures that are set aside count as passes, and the
    // first of the others has its line. A copy that fails to build ends the search, and must never
    // become a refusal of the student's own work.
    Report openFailures() try {
        Repair& latest = steps.back();
        Report open = withoutSetAside(latest.report);
        const bool isAsSent = latest.edits.empty() && setAsideTests.empty() &&
                              open.testNamed(undefinedBehaviourTest) == nullptr;
        if (isAsSent || nextStep(open).test == nullptr) return open;
        // A variant's findings know nothing of the source, so the copy is graded like a submission.
        const std::unique_ptr<Build> build = context.build(latest.copy);
        if (!latest.edits.empty()) latest.report = context.grade(*build);
        open = withoutSetAside(latest.report);
        locateFault(open, *build, latest.copy);
        return open;
    } catch (const Refusal&) {
        return {};
    }

    // Undefined behaviour has its line already, and an edit for it would earn no more.
    Report withoutSetAside(Report report) const {
        for (ExerciseResult& exercise : report.exercises) {
            for (TestResult& test : exercise.tests) {
                if (setAsideTests.contains(test.name) || test.isUndefinedBehaviour())
                    test = {test.name, true, test.maxScore};
            }
        }
        return report;
    }

    // Does the latest copy pass every test that it has started on, among those that run the same
    // functions as this one? A later exercise than the puzzle's own may ask more of them.
    bool areFunctionsRight(const NextStep& mended) const {
        const Repair& latest = steps.back();
        const StudentCode code(latest.copy);
        const std::set<std::string> functions = functionsBehind(*mended.test, code);
        const int last = std::max(exerciseNumber(mended.exercise->id), lastCoreExercise);
        for (const ExerciseResult& exercise : latest.report.exercises) {
            const auto isFault = [&](const TestResult& test) {
                return test.finding && test.mistake() != BasicMistake::notStarted &&
                       functionsBehind(test, code) == functions;
            };
            if (exerciseNumber(exercise.id) <= last && anyOf(exercise.tests, isFault)) return false;
        }
        return true;
    }

    // A bug that no edit mends fails every test that runs the same functions, but others may show
    // another bug. A failure with no line, such as an added field, is in no function.
    void setAside(const TestResult& unmended) {
        const Repair& latest = steps.back();
        const StudentCode code(latest.copy);
        const std::set<std::string> broken = functionsBehind(unmended, code);
        setAsideTests.insert(unmended.name);
        for (const TestResult* test : latest.report.tests()) {
            if (test->passed || unmended.finding->place.line == 0) continue;
            const std::set<std::string> run = functionsBehind(*test, code);
            if (hasAll(run, broken)) setAsideTests.insert(test->name);
        }
    }

    // The test that is shown may need two edits before it passes. So an edit may instead mend one
    // other test of that exercise, which names another mistake.
    static RepairGoal goalOf(const Report& report, const NextStep& next) {
        RepairGoal goal{{next.test}, {}};
        for (const ExerciseResult& exercise : report.exercises) {
            for (const TestResult& test : exercise.tests) {
                if (&exercise > next.exercise || test.passed || !exercise.counts(test)) continue;
                goal.related.push_back(test.name);
                const bool isOther = &exercise == next.exercise &&
                                     test.mistake() != next.mistake() &&
                                     test.mistake() != BasicMistake::notStarted;
                if (isOther && goal.tests.size() == 1) goal.tests.push_back(&test);
            }
        }
        return goal;
    }
};

}  // namespace

std::vector<EditedBuild> locateByRepair(Report& report, const RepairContext& context) {
    SearchBudget budget;
    std::vector<Repair> steps = {{context.submission, report}};
    if (report.status == Status::compileError) {
        const std::optional<Repair> compiling = repairSyntax(context, budget);
        if (!compiling) return {};
        steps = {*compiling};
    }
    std::vector<Place> unmended;
    if (steps[0].edits.empty() || !steps[0].edits[0].omits)
        unmended = Mender{context, budget, steps}.mendAll();
    if (steps.back().edits.empty()) return {};

    explainRepair(report, steps);
    report.slip = slipOf(steps, context);
    std::vector<Place>& places = report.slip->places;
    for (const Place& place : unmended) {
        if (!anyOf(places, std::bind_front(isSameLine, place))) places.push_back(place);
    }
    return steps.back().builds;
}

}  // namespace nqlab
