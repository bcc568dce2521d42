#include "core/judge/pointing.hpp"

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
    return trace && hasIdleLoop(*next.finding, *trace, codeOf(submission));
}

void explainSyntax(Finding& refusal, const Mending& mending) {
    const Edit& first = mending.edits.front();
    const std::string score = std::to_string(mending.report.score()) + " of " +
                              std::to_string(mending.report.maxScore()) + ".";
    if (first.omits) {
        refusal.happened += " With " + first.cause + ", the rest would score " + score;
        return;
    }
    refusal.place = {first.place.file, first.place.line};
    refusal.happened = "Your code does not compile.";
    for (const Edit& edit : mending.edits) {
        refusal.happened += " In " + edit.place.file + ", line " + std::to_string(edit.place.line) +
                            ", " + edit.cause + (edit.cause.ends_with("?") ? "" : ".");
    }
    refusal.happened += std::string(" With ") + (mending.edits.size() == 1 ? "that" : "those") +
                        " mended, it would score " + score;
}

// Every failure that the edit mends is shown at its line.
void explainLogic(Report& report, const Mending& mending) {
    const bool finishes = nextStep(mending.report).kind == NextStep::Kind::finished;
    for (std::size_t e = 0; e < report.exercises.size(); e++) {
        for (std::size_t t = 0; t < report.exercises[e].tests.size(); t++) {
            std::optional<Finding>& finding = report.exercises[e].tests[t].finding;
            if (!finding || !mending.report.exercises[e].tests[t].passed) continue;
            finding->place = mending.edits.front().place;
            finding->isSlip = true;
            finding->aboutPlace = "A small change there is enough.";
            // The work is written, so advice on how to begin it would mislead.
            if (finding->mistake == BasicMistake::notStarted)
                finding->think = "Read that line slowly. Does it say what you mean?";
            if (finishes && finding->echo == Finding::Echo::perhaps)
                finding->echo = Finding::Echo::yes;
        }
    }
}

}  // namespace

void pointByTrace(Report& report, const Build& build, const Submission& submission) {
    const NextStep next = nextStep(report);
    const std::optional<Trace> trace =
        next.kind == NextStep::Kind::fix ? playInFocus(next, build, submission) : std::nullopt;
    if (!trace) return;
    Finding& finding = findingToFix(report);
    pointAtReturn(finding, *trace, codeOf(submission));
    puzzle().addLooks(finding, *trace);
}

void pointBySlip(Report& report, const Build* build, const Workshop& shop) {
    std::optional<Mending> mending;
    if (report.status == Status::compileError) {
        mending = mendSyntax(shop);
        if (mending) explainSyntax(report.refusal, *mending);
    } else if (build != nullptr && mayHaveSlip(nextStep(report), *build, shop.submission)) {
        mending = mendLogic(shop, report);
        if (mending) explainLogic(report, *mending);
    }
    if (!mending) return;
    Slip& slip = report.slip.emplace();
    slip.place = mending->edits.front().place;
    slip.edits = static_cast<int>(mending->edits.size());
    slip.change = join(mending->changes, "\n");
    for (const ExerciseResult& exercise : mending->report.exercises) {
        slip.exerciseScores.push_back(exercise.score());
    }
}

}  // namespace nqlab
