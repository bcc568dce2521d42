#include "engine/repair/locate_fault.hpp"

#include <fmt/format.h>

#include "engine/compile/diagnostics.hpp"
#include "engine/model/kit.hpp"
#include "engine/model/student_code.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

// The first `return` on a line. A compiler's clean-up code may count as the line of a return that
// did not run, so one whose value is `impossible` is passed over.
std::optional<Cursor> returnOn(const Place& place, const Trace& trace,
                               std::string_view impossible = "") {
    for (const Cursor at : trace.code().fileOf(place).all()) {
        if (at.line() == place.line && at.is("return") && !at.precedes(impossible)) return at;
    }
    return std::nullopt;
}

// Does this return only hand on what one of the student's helpers returned?
bool handsOn(Cursor at, std::string_view helper) {
    for (; at.exists() && !at.is(";"); ++at) {
        if (at.is(helper) && at.precedes("(")) return true;
    }
    return false;
}

// Plays the scenario with the finding's event in focus. Moves its place from the function's first
// line to the return that gave that answer, or to the condition that led to it. Returns the trace.
Trace pointAtReturn(Finding& finding, const std::string& scenario, const Build& build) {
    Trace trace = build.play(scenario, {.focus = static_cast<int>(finding.moment)});
    if (finding.moment >= trace.events.size()) return trace;
    const char* notReturned = trace.events[finding.moment].value != 0 ? "false" : "true";
    std::vector<Place> lines;
    for (const std::uint32_t address : trace.path) {
        if (const Place place = trace.locate(address); place.line > 0) lines.push_back(place);
    }
    Place& blamed = finding.place;
    std::optional<Cursor> found;
    for (auto place = lines.rbegin(); place != lines.rend(); ++place) {
        // The first return must be the function's own, and any further one a helper's.
        const bool isInBlamed = place->function == blamed.function;
        const std::optional<Cursor> at = returnOn(*place, trace, found ? "" : notReturned);
        if (!at || (found ? isInBlamed : !isInBlamed)) continue;
        // Clean-up that several returns share has the first one's line, and follows the real one.
        const auto earlier = place + 1;
        if (earlier != lines.rend() && earlier->function == place->function &&
            earlier->line > place->line && returnOn(*earlier, trace))
            continue;
        if (found && !handsOn(*found, place->function)) break;
        found = at;
        blamed = *place;
    }
    if (!found) return trace;

    for (const Statement* outer : found->statements()) {
        if (outer->kind == Statement::Kind::branch) blamed.line = outer->open.line();
    }
    finding.placeReason = blamed.line == found->line()
                              ? "That return gave the answer."
                              : fmt::format("It led to the return on line {}.", found->line());
    return trace;
}

// Does it return or store true or false, or count?
bool settlesAnswer(const Statement& body) {
    if (body.kind == Statement::Kind::block) return anyOf(body.parts, settlesAnswer);
    return body.kind == Statement::Kind::simple && body.last.follows("true", "false", "++");
}

// The line of the `if` that should have refused a square, or 0 if nothing singles one out. The best
// suspect is one that the student has named for the missed reason. Then come one that catches that
// reason on other boards, one that refuses nothing, and one that catches a similar reason.
int lineOfMissedCondition(const Statement& body, const std::vector<std::string>& keywords,
                          const RightRefusals& refusals,
                          const std::function<int(std::size_t)>& lineOfRefusal) {
    const std::set<int> keywordLines = body.first.file->linesThatSay(keywords);
    std::vector<int> suspects;  // the line of each `if` that can settle the answer
    int named = 0;
    int unread = body.first.line();
    for (const Cursor at : body) {
        const Statement& branch = at.statement();
        if (branch.first != at || branch.kind != Statement::Kind::branch ||
            !settlesAnswer(branch.parts[0]))
            continue;
        suspects.push_back(branch.open.line());
        // A keyword names the first `if` that ends on its line or below.
        const int end = branch.parts[0].last.line() + 1;
        for (; unread < end; unread++) {
            if (keywordLines.contains(unread)) named = suspects.back();
        }
        unread = end;
    }
    if (named > 0) return named;

    // Takes the `if` that gave a refusal out of the suspects, which leaves those that refuse
    // nothing.
    const auto takeLineOf = [&](std::optional<std::size_t> refusal) {
        const int line = refusal ? lineOfRefusal(*refusal) : 0;
        return std::erase(suspects, line) > 0 ? line : 0;
    };
    if (const int same = takeLineOf(refusals.sameReason)) return same;
    const int similar = takeLineOf(refusals.similarReason);
    int other = 0;
    for (const std::size_t refusal : refusals.otherReasons)
        other = std::max(other, takeLineOf(refusal));
    // A refusal cannot be traced to an `if` that only sets a flag. If that is the only one, it must
    // be what refuses the squares for other reasons, so it is not blamed for this one.
    if (suspects.size() == 1 && other == 0 && !refusals.otherReasons.empty()) return similar;
    // An `if` that refuses nothing, above one that works, is more often a guard, such as one for
    // the square's own row.
    if (suspects.empty() || (similar > 0 && suspects.back() < other)) return similar;
    // Of several for a diagonal, the last was copied from the others. A column's has no such twin.
    return suspects.size() == 1 || !keywords.empty() ? suspects.back() : 0;
}

// Null unless the next step is to fix something that the student may be shown.
Finding* findingToFix(const NextStep& next) {
    return next.isBug() ? const_cast<Finding*>(next.finding) : nullptr;  // it lies in the report
}

}  // namespace

void locateByTrace(Finding& finding, const std::string& scenario, const Build& build) {
    if (!finding.place.isWholeFunction) return;
    const Place start = finding.place;
    const Trace trace = pointAtReturn(finding, scenario, build);
    kit::addSquaresRead(finding, trace);

    // A square is accepted at a function's last return only because no `if` above has refused it.
    // So the `if` that should have is blamed; or, if none stands out, the whole function.
    const std::optional<RightRefusals> refusals = kit::rightRefusals(finding, trace);
    const std::optional<Cursor> at = returnOn(finding.place, trace);
    const bool isLastReturn = at && at->statements().size() == 2;  // in no if or loop
    if (!refusals || !isLastReturn) return;
    const auto lineOfRefusal = [&](std::size_t event) {
        Finding other{.place = start, .moment = event};
        pointAtReturn(other, scenario, build);
        return other.place.line;
    };
    if (const int line = lineOfMissedCondition(at->function()->body, finding.keywords, *refusals,
                                               lineOfRefusal)) {
        finding.place.line = line;
        finding.placeReason = "That condition let the square through.";
    } else if (at->precedes("true", "false") || (*at + 2).is(";")) {
        finding.place = trace.code().locate(at->outermostFunction()->name);
        finding.placeReason.clear();
    }
}

void locateFault(Report& report, const Build& build, const Submission& submission) {
    const NextStep next = nextStep(report);
    Finding* finding = findingToFix(next);
    if (finding == nullptr) return;
    locateByTrace(*finding, next.test->scenario, build);
    if (finding->isDesign || next.test->isUndefinedBehaviour()) return;
    const StudentCode files(submission);
    Place& place = finding->place;
    for (const Warning& warning : tellingWarnings(build.warnings)) {
        if (warning.mayBeHarmless || warning.place.file != place.file ||
            files.fileOf(place).functionOn(warning.place.line) != place.function)
            continue;
        place = {place.file, warning.place.line, place.function};
        finding->placeReason.clear();
        return;
    }
}

void addWarnings(Report& report, const Build& build) {
    const NextStep next = nextStep(report);
    if (next.test == nullptr) return;
    Finding* finding = findingToFix(next);
    for (const Warning& warning : tellingWarnings(build.warnings)) {
        std::erase(report.notes, warning.text);
        if (finding != nullptr && finding->cause == warning.text) finding->cause.clear();
        if (finding != nullptr && finding->cause.empty() &&
            isSameLine(warning.place, finding->place)) {
            finding->cause = warning.text;
        } else {
            report.notes.push_back(warning.text);
        }
    }
}

}  // namespace nqlab
