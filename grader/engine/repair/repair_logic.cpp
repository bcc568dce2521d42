#include "engine/compile/diagnostics.hpp"
#include "engine/model/kit.hpp"
#include "engine/repair/repair.hpp"
#include "engine/repair/variants.hpp"

namespace nqlab {
namespace {

// Most slips are among the first few edits, and a small compile is a quick one.
constexpr std::array<std::size_t, 3> editsInEachCompile = {80, 200, 220};
// One bug that makes most variants run away must leave some of the budget for the next.
constexpr std::int64_t maxWorkForOneBug = 650'000'000;

// Builds all the edits as variants, with memory checks if it can, and removes from `edits` those
// that do not compile. Returns null if the build fails for any other reason.
std::unique_ptr<Build> buildVariants(const RepairContext& context, const Submission& work,
                                     Edits& edits) {
    const Edits all = edits;
    for (const MemoryChecks checks : {MemoryChecks::always, MemoryChecks::never}) {
        edits = all;
        for (int round = 0; round < 3 && !edits.empty(); round++) {
            CompileResult compiled = context.tryBuilding(variantsOf(work, edits), checks);
            if (compiled.build) return std::move(compiled.build);
            std::set<int> broken;
            for (const Place& place : linesNamedIn(compiled.output)) broken.insert(place.line);
            int line = firstVariantLine;
            if (std::erase_if(edits, [&](const Edit&) { return broken.contains(line++); }) == 0)
                break;
        }
    }
    return nullptr;
}

// The tests that an edit must not break. One that also runs the functions of a separate bug may
// pass only because the two bugs make up for each other, so it is left out.
std::vector<std::string> testsToKeep(const Repair& work, const TestResult& goal) {
    const StudentCode code(work.copy);
    const std::set<std::string> mended = functionsBehind(goal, code);
    std::set<std::set<std::string>> otherBugs;
    for (const TestResult* test : work.report.tests()) {
        if (test->passed) continue;
        const std::set<std::string> run = functionsBehind(*test, code);
        if (!hasAll(run, mended) && !hasAll(mended, run)) otherBugs.insert(run);
    }
    std::vector<std::string> filters;
    for (const TestResult* test : work.report.tests()) {
        if (!test->passed) continue;
        const std::set<std::string> run = functionsBehind(*test, code);
        const auto isRun = [&](const std::set<std::string>& bug) { return hasAll(run, bug); };
        if (!hasAll(run, mended) || !anyOf(otherBugs, isRun)) filters.push_back(test->name + ".*");
    }
    return filters;
}

// The filters are in the order that rejects a wrong edit soonest.
SuiteRequest requestFor(const Lab& lab, const Repair& work, const RepairGoal& goal) {
    SuiteRequest request{.exerciseIds = lab.exerciseIds()};
    for (const TestResult* test : goal.tests)
        request.mustMend.push_back({test->name + "." + test->caseName, test->name + ".*"});
    for (const std::string& name : goal.related) request.shouldMend.push_back(name + ".*");
    request.mustKeep = testsToKeep(work, *goal.tests.front());
    return request;
}

}  // namespace

bool RepairGoal::isMetBy(const Report& report) const {
    for (const TestResult* test : report.tests()) {
        if (!test->passed && among(related, test->name)) return false;
    }
    return true;
}

std::set<std::string> functionsBehind(const TestResult& test, const StudentCode& code) {
    if (test.scenario.empty()) return {};
    return code.withHelpers(kit::functionsRunBy(test.scenario));
}

std::optional<Repair> repairName(const RepairContext& context, const Repair& work) {
    for (const Edit& edit : nameEdits(StudentCode(work.copy), context.lab.declaredFunctions())) {
        Repair renamed = work;
        renamed.apply(edit);
        const CompileResult compiled = context.tryBuilding(renamed.copy);
        if (!compiled.build) continue;
        renamed.report = context.grade(*compiled.build);
        if (renamed.report.score() > work.report.score()) return renamed;
    }
    return std::nullopt;
}

std::optional<Repair> repairLogic(const RepairContext& context, const Repair& work,
                                  const RepairGoal& goal, SearchBudget& budget) {
    const TestResult& shown = *goal.tests.front();
    if (shown.mistake() == BasicMistake::wrongSignature) return repairName(context, work);
    const Edits all =
        logicEdits(work.copy, *shown.finding, functionsBehind(shown, StudentCode(work.copy)));
    auto untried = all.begin();
    SuiteRequest request = requestFor(context.lab, work, goal);
    request.work = std::min(budget.work, maxWorkForOneBug);
    const auto merit = [&](const Report& report) {
        return std::pair(goal.isMetBy(report), report.score());
    };
    std::optional<Repair> best;
    for (const std::size_t limit : editsInEachCompile) {
        if (request.work <= 0 || (best && goal.isMetBy(best->report))) break;
        Edits edits;
        while (untried != all.end() && edits.size() < std::min(limit, budget.variants))
            edits.push_back(*untried++);
        budget.variants -= edits.size();
        const std::shared_ptr<const Build> build = buildVariants(context, work.copy, edits);
        if (!build) break;

        request.variants = static_cast<int>(edits.size());
        const SuiteResults results = build->runSuites(request);
        budget.work -= request.work - results.workLeft;
        request.work = results.workLeft;
        for (const auto& [variant, exercises] : results.byVariant) {
            Report mended = blankReport(context.lab);
            takeResults(mended, exercises);
            if (best && merit(mended) <= merit(best->report)) continue;
            best = work;
            best->apply(edits.at(static_cast<std::size_t>(variant) - 1));
            best->report = std::move(mended);
            best->builds.push_back({best->edits.back().place, build, variant});
        }
    }
    return best;
}

}  // namespace nqlab
