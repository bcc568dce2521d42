#include "engine/repair/locate_fault.hpp"

#include "engine/compile/diagnostics.hpp"
#include "engine/model/kit.hpp"
#include "engine/repair/wrong_return.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

// Null unless the next step is to fix something that the student may be shown.
Finding* findingToFix(Report& report) {
    const NextStep next = nextStep(report);
    if (!next.isBug()) return nullptr;
    return const_cast<Finding*>(next.finding);  // which lies in `report`
}

}  // namespace

void locateByWarning(Report& report, const Build& build, const Submission& submission) {
    Finding* finding = findingToFix(report);
    if (finding == nullptr || finding->isDesign || nextStep(report).test->isUndefinedBehaviour())
        return;
    const StudentCode files(submission);
    for (const Warning& warning : tellingWarnings(build.warnings)) {
        const ParsedFile& code = files.fileOf(warning.place);
        if (warning.mayBeHarmless || warning.place.file != finding->place.file ||
            code.functionOn(warning.place.line) != finding->place.function)
            continue;
        finding->place = {warning.place.file, warning.place.line, finding->place.function};
        finding->placeReason.clear();
        return;
    }
}

void locateByTrace(Finding& finding, const std::string& scenario, const Build& build) {
    if (!finding.place.isWholeFunction) return;
    const Trace trace = build.play(scenario, {.focus = static_cast<int>(finding.moment)});
    const StudentCode& files = trace.code();
    const Place start = finding.place;
    const auto lineOfAnswer = [&](std::size_t event) {
        Finding other{.place = start, .moment = event};
        pointAtReturn(other, build.play(scenario, {.focus = static_cast<int>(event)}), files);
        return other.place.line;
    };
    pointAtReturn(finding, trace, files);
    kit::addSquaresRead(finding, trace);
    if (const std::optional<RightRefusals> refusals = kit::rightRefusals(finding, trace))
        pointAtMissedTest(finding, *refusals, lineOfAnswer, files);
}

void locateByTrace(Report& report, const Build& build) {
    if (Finding* finding = findingToFix(report))
        locateByTrace(*finding, nextStep(report).test->scenario, build);
}

void addWarnings(Report& report, const Build& build) {
    if (nextStep(report).test == nullptr) return;
    Finding* finding = findingToFix(report);
    for (const Warning& warning : tellingWarnings(build.warnings)) {
        std::erase(report.notes, warning.text());
        if (finding != nullptr && finding->cause == warning.text()) finding->cause.clear();
        if (finding != nullptr && finding->cause.empty() &&
            isSameLine(warning.place, finding->place)) {
            finding->cause = warning.text();
        } else {
            report.notes.push_back(warning.text());
        }
    }
}

}  // namespace nqlab
