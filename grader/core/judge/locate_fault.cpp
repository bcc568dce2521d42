#include "core/judge/locate_fault.hpp"

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"
#include "core/slips/wrong_return.hpp"

namespace nqlab {
namespace {

Finding& findingToFix(Report& report) {
    return const_cast<Finding&>(*nextStep(report).finding);  // which lies in `report`
}

// Nothing for a failure that has a better place already than its function's first line.
std::optional<Trace> playInFocus(const NextStep& next, const Build& build,
                                 const Submission& submission) {
    const Place& place = next.finding->place;
    const Place start = locateFunction(submission, place.function);
    if (next.test->hidden || place.line == 0 || start.file != place.file ||
        start.line != place.line)
        return std::nullopt;
    return build.play(next.test->scenario, static_cast<int>(next.finding->moment));
}

// Work that has just finished a step has no slip, and should not wait for a search.
bool mayHaveSlip(const NextStep& next, const Build& build, const Submission& submission) {
    if (next.test == nullptr || next.test->hidden) return false;
    if (next.kind != NextStep::Kind::begin) return true;
    const std::optional<Trace> trace = playInFocus(next, build, submission);
    return trace && hasIdleLoop(*next.finding, *trace, parseFiles(submission));
}

void explainSyntax(Finding& refusal, const Repair& repair) {
    const Edit& first = repair.edits.front();
    const std::string score = std::to_string(repair.report.score()) + " of " +
                              std::to_string(repair.report.maxScore()) + ".";
    if (first.effect() == EditEffect::omits) {
        refusal.happened += " With " + first.cause() + ", the rest would score " + score;
        return;
    }
    refusal.place = {first.place.file, first.place.line};
    refusal.happened = "Your code does not compile.";
    for (const Edit& edit : repair.edits) {
        refusal.happened += " In " + edit.place.file + ", line " + std::to_string(edit.place.line) +
                            ", " + edit.cause();
    }
    refusal.happened += std::string(" With ") + (repair.edits.size() == 1 ? "that" : "those") +
                        " mended, it would score " + score;
}

// Every failure that the edit mends is shown at its line.
void explainLogic(Report& report, const Repair& repair) {
    const bool finishes = nextStep(repair.report).kind == NextStep::Kind::finished;
    for (std::size_t e = 0; e < report.exercises.size(); e++) {
        for (std::size_t t = 0; t < report.exercises[e].tests.size(); t++) {
            std::optional<Finding>& finding = report.exercises[e].tests[t].finding;
            if (!finding || !repair.report.exercises[e].tests[t].passed) continue;
            finding->place = repair.edits.front().place;
            finding->isSlip = true;
            finding->placeReason = "A small change there is enough.";
            // The work is written, so advice on how to begin it would mislead.
            if (finding->mistake == BasicMistake::notStarted)
                finding->think = "Read that line slowly. Does it say what you mean?";
            if (finishes && finding->laterFault == Finding::LaterFault::perhaps)
                finding->laterFault = Finding::LaterFault::yes;
        }
    }
}

}  // namespace

void locateByTrace(Report& report, const Build& build, const Submission& submission) {
    const NextStep next = nextStep(report);
    const std::optional<Trace> trace =
        next.kind == NextStep::Kind::fix ? playInFocus(next, build, submission) : std::nullopt;
    if (!trace) return;
    Finding& finding = findingToFix(report);
    pointAtReturn(finding, *trace, parseFiles(submission));
    puzzle().addSquaresRead(finding, *trace);
}

void locateByRepair(Report& report, const Build* build, const RepairContext& context) {
    std::optional<Repair> repair;
    if (report.status == Status::compileError) {
        repair = repairSyntax(context);
        if (repair) explainSyntax(report.refusal, *repair);
    } else if (build != nullptr && mayHaveSlip(nextStep(report), *build, context.submission)) {
        repair = repairLogic(context, report);
        if (repair) explainLogic(report, *repair);
    }
    if (!repair) return;
    Slip& slip = report.slip.emplace();
    slip.place = repair->edits.front().place;
    slip.edits = static_cast<int>(repair->edits.size());
    slip.change = join(repair->changes, "\n");
    for (const ExerciseResult& exercise : repair->report.exercises) {
        slip.exerciseScores.push_back(exercise.score());
    }
}

}  // namespace nqlab
