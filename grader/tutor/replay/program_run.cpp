#include "tutor/replay/program_run.hpp"

#include "engine/model/student_code.hpp"
#include "engine/repair/locate_fault.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

// Explains a run of the program. An unusual search can break a rule and still be right, so a broken
// rule counts only if the tests have found that mistake too.
struct RunExplainer {
    const GradedWork& graded;
    const Trace& trace;
    const NextStep next = nextStep(graded.report);
    std::set<std::string> mistakes;

    std::optional<Finding> findFault() {
        for (const TestResult* test : graded.report.tests()) {
            if (next.isBug() && test->finding && !test->hidden) mistakes.insert(test->mistake());
        }
        std::optional<Finding> finding = explain(trace, *graded.build);
        if (finding) locate(*finding);
        return finding;
    }

    // `played` is the run itself, or the same on a variant or with a stand-in.
    std::optional<Finding> explain(const Trace& played, const Build& build, int variant = 0) const {
        std::optional<Finding> undefined = kit::explainUndefined(played, [&](int places, int junk) {
            return build.play(played.scenarioText,
                              {.variant = variant, .junkPlaces = places, .junk = junk});
        });
        if (undefined) return undefined;
        return kit::explainProgram(played, next.isBug() ? exerciseNumber(next.exercise->id) : 0,
                                   mistakes);
    }

    // Does `other` make the same mistake? It does if its events are the same up to and including
    // the faulty one. A crash or an endless loop is not an event, so for those the answer is no.
    bool repeats(const Finding& finding, const Trace& other) const {
        return !isCaughtInTheAct(finding) && finding.moment < eventsInCommon(trace, other);
    }

    // Gives the finding its place. In order of preference, that is the line of an edit that mends
    // this run, a function whose stand-in mends it, or the line that the trace shows. If Check
    // blames another line for the same mistake, one of the two may be wrong, so only the function
    // is named.
    void locate(Finding& finding) const {
        const bool hasOwnLine = isCaughtInTheAct(finding);
        locateByTrace(finding, trace.scenarioText, *graded.build);
        const Finding* checked = slipThatMends(finding);
        if (checked == nullptr && !hasOwnLine) checked = standInThatMends(finding);
        const bool isAsChecked = next.isBug() && next.mistake() == finding.mistake;
        if (checked == nullptr && isAsChecked && isSameLine(next.place(), finding.place))
            checked = next.finding;
        if (checked != nullptr) {
            finding.place = checked->place;
            finding.placeReason = checked->placeReason;
            finding.cause = checked->cause;
        } else if (isAsChecked && !hasOwnLine && !finding.isDesign) {
            finding.place = StudentCode(graded.submission.value()).locate(finding.place.function);
            finding.placeReason.clear();
        }
    }

    // Plays the run on each edited copy in turn. The first edit that changes the failure must
    // remove it, and Check must have traced the same mistake, if it has met it, to that edit.
    const Finding* slipThatMends(const Finding& finding) const {
        for (const EditedBuild& copy : graded.edited) {
            Trace edited = copy.build->play(trace.scenarioText, {.variant = copy.variant});
            edited.code = trace.code;  // with none, a wrong try would look like no try yet
            if (repeats(finding, edited)) continue;
            const std::optional<Finding> after = explain(edited, *copy.build, copy.variant);
            const bool remains = after && after->mistake == finding.mistake;
            if (remains && after->moment == finding.moment) continue;
            for (const TestResult* test : graded.report.tests()) {
                const bool isAtEdit = test->finding && test->finding->isSlip &&
                                      isSameLine(test->finding->place, copy.place);
                const bool isOnlyInRun = !after && !mistakes.contains(finding.mistake);
                if (!remains && isAtEdit && (isOnlyInRun || test->mistake() == finding.mistake))
                    return &*test->finding;
            }
            break;
        }
        return nullptr;
    }

    // Check's finding in a function, if the failure goes away when that function is right.
    const Finding* standInThatMends(const Finding& finding) const {
        const std::map<std::string, std::string> scenarios =
            kit::withEachStandIn(trace.scenarioText);
        for (const TestResult* test : graded.report.tests()) {
            if (!test->finding || test->hidden ||
                !scenarios.contains(test->finding->place.function))
                continue;
            const Trace helped = graded.build->play(scenarios.at(test->finding->place.function));
            const std::optional<Finding> after = explain(helped, *graded.build);
            if (!repeats(finding, helped) && (!after || after->mistake != finding.mistake))
                return &*test->finding;
        }
        return nullptr;
    }
};

}  // namespace

Run programRun(const GradedWork& graded, int size) {
    Trace trace = graded.build->play(kit::programScenario(size));
    std::optional<Finding> finding = RunExplainer{graded, trace}.findFault();
    Run run = runOf(std::move(trace), std::move(finding));
    // A search that outlasts its trace is run again, with almost nothing recorded.
    if (!run.finding && run.trace.ending == Ending::tooManySteps) {
        Trace summary = graded.build->play(kit::summaryScenario(size));
        run.description.outcome =
            "nqlab stopped this search before it had finished. Try a smaller board.";
        if (summary.ending == Ending::returned) {
            const RunDescription ended = kit::describeRun(summary);
            run.description.outcome = ended.outcome;
            run.description.clash = ended.clash;
            run.summary = std::move(summary);
        }
    }
    const NextStep next = nextStep(graded.report);
    if (next.isBug() && (!run.finding || run.finding->mistake != next.mistake()))
        run.addNotice("Check has found something to fix in a test of its own: " +
                      mistakeTitle(next.mistake()) + ".");
    return run;
}

Run runToReplay(const GradedWork& graded) {
    if (!graded.build) return refusedRun(graded.report);
    const NextStep next = nextStep(graded.report);
    const bool showFailure = next.test != nullptr && next.kind != NextStep::Kind::begin &&
                             !next.test->hidden && !next.test->scenario.empty();
    return showFailure ? testRun(graded, *next.test) : programRun(graded, usualBoard);
}

Run runToShowInClass(const GradedWork& graded) {
    const std::string mistake = nextStep(graded.report).mistake();
    // A program that refuses no square piles its pieces up, which would look like the mistake.
    const auto isRefusal = [](const Event& event) {
        return event.kind == EventKind::answer && event.value == 0;
    };
    const auto chooseRun = [&] {
        for (const int size : {4, 6, usualBoard}) {
            Run own = programRun(graded, size);
            if (own.finding && own.finding->mistake == mistake &&
                anyOf(own.trace.events, isRefusal))
                return own;
        }
        return runToReplay(graded);
    };
    Run run = withoutSource(chooseRun());
    run.description.title.insert(0, mistakeTitle(mistake) + ". ");
    return run;
}

}  // namespace nqlab
