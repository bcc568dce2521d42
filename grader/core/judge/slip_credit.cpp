#include "core/judge/slip_credit.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

MendedCopy scoresOf(const Report& report, std::size_t edits) {
    MendedCopy copy{.edits = static_cast<int>(edits)};
    for (const ExerciseResult& exercise : report.exercises)
        copy.exerciseScores.push_back(exercise.score());
    return copy;
}

// Makes in `text` the change that led from `before` to `after`. Edits keep each line's number, so
// it goes line by line. Returns false if `text` differs from `before` in a line that was changed.
bool redoChange(std::string& text, const std::string& before, const std::string& after) {
    std::vector<std::string> lines = split(text, '\n');
    const std::vector<std::string> old = split(before, '\n');
    const std::vector<std::string> changed = split(after, '\n');
    if (lines.size() != old.size() || old.size() != changed.size()) return false;
    for (std::size_t i = 0; i < lines.size(); i++) {
        if (old[i] == changed[i]) continue;
        if (lines[i] != old[i]) return false;
        lines[i] = changed[i];
    }
    text = join(lines, "\n");
    return true;
}

std::vector<MendedCopy> forgivenCopies(const std::vector<Repair>& steps,
                                       const RepairContext& context) {
    const auto isForgiven = [&](const Edit& edit) {
        return edit.fault == Fault::typing ||
               (edit.fault == Fault::idea && context.lab.slipRule == SlipRule::anySmallEdit);
    };
    const Repair& first = steps.front();
    if (!std::all_of(first.edits.begin(), first.edits.end(), isForgiven)) return {};
    std::size_t edits = first.edits.size();
    std::vector<MendedCopy> copies;
    if (edits > 0) copies.push_back(scoresOf(first.report, edits));

    Submission copy = first.copy;
    for (std::size_t i = 1; i < steps.size(); i++) {
        const Submission& before = steps[i - 1].copy;
        const Repair& step = steps[i];
        if (!isForgiven(step.edits.back())) continue;
        if (edits + 1 == step.edits.size()) {  // no edit has been left out so far
            copy = step.copy;
            copies.push_back(scoresOf(step.report, ++edits));
            continue;
        }
        if (!redoChange(copy.source, before.source, step.copy.source) ||
            !redoChange(*copy.header, *before.header, *step.copy.header))
            break;
        const CompileResult compiled = context.tryBuilding(copy);
        if (!compiled.build) break;
        copies.push_back(scoresOf(context.grade(*compiled.build), ++edits));
    }
    return copies;
}

}  // namespace

Slip slipOf(const std::vector<Repair>& steps, const RepairContext& context) {
    const Repair& last = steps.back();
    Slip slip{.mended = scoresOf(last.report, last.edits.size()),
              .forgiven = forgivenCopies(steps, context),
              .change = join(last.changes, "\n")};
    for (const Edit& edit : last.edits) slip.places.push_back(edit.place);
    return slip;
}

}  // namespace nqlab
