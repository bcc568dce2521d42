#include "engine/repair/repair.hpp"

namespace nqlab {
namespace {

MendedCopy scoresOf(const Report& report, std::size_t edits) {
    MendedCopy copy{.edits = static_cast<int>(edits)};
    for (const ExerciseResult& exercise : report.exercises)
        copy.exerciseScores.push_back(exercise.score());
    return copy;
}

// Makes in `text` the change that led from `before` to `after`. `text` may differ from `before` on
// one side of that change. Returns false if it differs on both, since the place is then not known.
bool redoChange(std::string& text, std::string_view before, std::string_view after) {
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t start = 0;  // the lengths of what stays the same at either end
    std::size_t rest = 0;
    while (start < shorter && before[start] == after[start]) start++;
    while (start + rest < shorter &&
           before[before.size() - rest - 1] == after[after.size() - rest - 1])
        rest++;
    const std::string_view upToEnd = before.substr(0, before.size() - rest);
    const std::string_view fromStart = before.substr(start);
    if (text.starts_with(upToEnd)) {
        text.replace(0, upToEnd.size(), after.substr(0, after.size() - rest));
    } else if (text.ends_with(fromStart)) {
        text.replace(text.size() - fromStart.size(), fromStart.size(), after.substr(start));
    } else {
        return before == after;
    }
    return true;
}

std::vector<MendedCopy> forgivenCopies(const std::vector<Repair>& steps,
                                       const RepairContext& context) {
    const Repair& first = steps.front();
    for (const Edit& edit : first.edits) {
        if (edit.fault != Fault::typing) return {};
    }
    std::size_t edits = first.edits.size();
    std::vector<MendedCopy> copies;
    if (edits > 0) copies.push_back(scoresOf(first.report, edits));

    Submission copy = first.copy;
    for (std::size_t i = 1; i < steps.size(); i++) {
        const Submission& before = steps[i - 1].copy;
        const Repair& step = steps[i];
        if (step.edits.back().fault != Fault::typing) continue;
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
    for (const Edit& edit : last.edits) {
        for (const int line : edit.otherLines)
            slip.places.push_back({edit.place.file, line, edit.place.function});
    }
    return slip;
}

}  // namespace nqlab
