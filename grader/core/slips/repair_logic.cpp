#include <algorithm>
#include <set>

#include "core/compile/diagnostics.hpp"
#include "core/report/next_step.hpp"
#include "core/slips/logic_edits.hpp"
#include "core/slips/repair.hpp"
#include "core/slips/variants.hpp"

namespace nqlab {
namespace {

// The search is bounded by counts, so that load cannot change what it finds. Most slips are among
// the first few edits, and a small compile is a quick one.
constexpr std::array<std::size_t, 3> editsInEachCompile = {100, 250, 350};
constexpr std::int64_t maxWork = 1'000'000'000;  // basic blocks, for all variants together

// Builds all the edits as variants, and removes from `edits` those that do not compile. Returns
// null if the build fails for any other reason.
std::unique_ptr<Build> buildVariants(const RepairContext& context, std::vector<Edit>& edits) {
    for (int round = 0; round < 3 && !edits.empty(); round++) {
        const Variants variants = variantsOf(context.submission, edits);
        CompileResult compiled = context.tryBuilding(variants.all);
        if (compiled.build) return std::move(compiled.build);
        std::set<std::size_t, std::greater<>> broken;
        for (const Place& place : linesNamedIn(compiled.output)) {
            const auto edit = variants.editOnLine.find({place.file, place.line});
            if (edit != variants.editOnLine.end()) broken.insert(edit->second);
        }
        if (broken.empty()) break;
        for (const std::size_t edit : broken)
            edits.erase(edits.begin() + static_cast<std::ptrdiff_t>(edit));
    }
    return nullptr;
}

// GoogleTest filters, in the order that rejects a wrong edit soonest: the case that failed, the
// other failing tests up to its exercise, and then the tests that passed before.
std::vector<std::string> whatMustPass(const Report& report, const NextStep& next) {
    std::vector<std::string> failing = {next.test->name + "." + next.test->caseName};
    std::vector<std::string> passing;
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            const bool isDue = &exercise <= next.exercise && exercise.counts(test);
            if (test.passed) {
                passing.push_back(test.name + ".*");
            } else if (isDue) {
                failing.push_back(test.name + ".*");
            }
        }
    }
    failing.insert(failing.end(), passing.begin(), passing.end());
    return failing;
}

}  // namespace

std::optional<Repair> repairLogic(const RepairContext& context, const Report& report) {
    const NextStep next = nextStep(report);
    std::vector<Edit> waiting = logicEdits(context.submission, next.place());
    SuiteRequest request{.exerciseIds = context.lab.exerciseIds(),
                         .mustPass = whatMustPass(report, next),
                         .work = maxWork};
    std::optional<Repair> best;
    for (const std::size_t limit : editsInEachCompile) {
        const auto end =
            waiting.begin() + static_cast<std::ptrdiff_t>(std::min(limit, waiting.size()));
        std::vector<Edit> edits(waiting.begin(), end);
        waiting.erase(waiting.begin(), end);
        const std::unique_ptr<Build> build = buildVariants(context, edits);
        if (!build) break;

        request.variants = static_cast<int>(edits.size());
        const SuiteResults results = build->runSuites(request);
        request.work = results.workLeft;
        for (const auto& [variant, exercises] : results.byVariant) {
            Report mended = blankReport(context.lab);
            takeResults(mended, exercises);
            if (best && mended.score() <= best->report.score()) continue;
            const Edit& edit = edits.at(static_cast<std::size_t>(variant) - 1);
            best = {std::move(mended), {edit}, {describeChange(context.submission, edit)}};
        }
        if (request.work <= 0 || (best && nextStep(best->report).kind != NextStep::Kind::fix))
            break;
    }
    return best;
}

}  // namespace nqlab
