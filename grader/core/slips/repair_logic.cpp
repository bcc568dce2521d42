#include <algorithm>
#include <set>

#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"
#include "core/slips/logic_edits.hpp"
#include "core/slips/repair.hpp"
#include "core/slips/variants.hpp"
#include "core/source/diagnostics.hpp"

namespace nqlab {
namespace {

// The search is bounded by counts, so that load cannot change what it finds. Most slips are among
// the first few edits, and a small compile is a quick one.
constexpr std::array<std::size_t, 3> editsInEachCompile = {110, 240, 350};
constexpr std::size_t maxTokensToEdit = 3'000;
constexpr std::int64_t maxWork = 1'000'000'000;  // see Trial::work

// Where the trace points comes first, and then the student's own helpers.
int distanceFrom(const Place& suspect, const Place& place) {
    if (place.file == suspect.file && place.line == suspect.line) return 0;
    const bool isHelper = !labNames().stubs.contains(place.function);
    return place.function == suspect.function || isHelper ? 1 : 4;
}

std::vector<Edit> likelyEdits(const Submission& submission, const Place& suspect) {
    std::vector<Edit> edits;
    for (const ParsedFile& code : parseFiles(submission)) {
        if (code.tokens.size() > maxTokensToEdit) continue;
        const std::vector<Variable> variables = variablesIn(code);
        for (const ParsedFunction& function : code.functions) {
            if (code.at(function.name) == "main") continue;
            addExpressionEdits(code, function, variables, edits);
            addStatementEdits(code, function.body, variables, edits);
        }
    }
    for (Edit& edit : edits) edit.oddness = 2 * edit.oddness + distanceFrom(suspect, edit.place);
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& a, const Edit& b) { return a.oddness < b.oddness; });
    return edits;
}

// Drops the edits that do not compile. Null if anything else is wrong.
std::unique_ptr<Build> buildVariants(const RepairContext& context, std::vector<Edit>& edits) {
    for (int round = 0; round < 3 && !edits.empty(); round++) {
        const Variants variants = variantsOf(context.submission, edits);
        Attempt attempt = context.host.attempt(variants.all, context.calls);
        if (attempt.build) return std::move(attempt.build);
        std::set<std::size_t, std::greater<>> broken;
        for (const Place& place : linesNamedIn(attempt.output)) {
            const auto edit = variants.editOnLine.find({place.file, place.line});
            if (edit != variants.editOnLine.end()) broken.insert(edit->second);
        }
        if (broken.empty()) break;
        for (const std::size_t edit : broken)
            edits.erase(edits.begin() + static_cast<std::ptrdiff_t>(edit));
    }
    return nullptr;
}

// The case that failed is the quickest to tell a wrong edit, and then the rest of its exercise.
std::vector<std::string> whatMustPass(const Report& report, const NextStep& next) {
    std::vector<std::string> failing = {next.test->name + "." + next.test->caseName};
    std::vector<std::string> passing;
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            const bool isDue = &exercise <= next.exercise && exercise.counts(test);
            if (test.passed || isDue) (test.passed ? passing : failing).push_back(test.name + ".*");
        }
    }
    failing.insert(failing.end(), passing.begin(), passing.end());
    return failing;
}

}  // namespace

std::optional<Repair> repairLogic(const RepairContext& context, const Report& report) {
    const NextStep next = nextStep(report);
    std::vector<Edit> waiting = likelyEdits(context.submission, next.place());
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
