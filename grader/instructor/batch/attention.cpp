#include "instructor/batch/attention.hpp"

#include <algorithm>

#include "instructor/batch/pages.hpp"

namespace nqlab {
namespace {

// `detail` gives nothing for a student who is not in the group, and "" if there is no more to say.
Attention groupOf(const char* title, const std::vector<Mark>& marks,
                  const std::function<std::optional<std::string>(const Mark&)>& detail) {
    Attention group{title, {}};
    for (const Mark& mark : marks) {
        const std::optional<std::string> said = detail(mark);
        if (said)
            group.items.push_back(displayName(*mark.student) + (said->empty() ? "" : ": " + *said));
    }
    return group;
}

std::optional<std::string> onlyIf(bool belongs, const std::string& detail = "") {
    return belongs ? std::optional(detail) : std::nullopt;
}

}  // namespace

std::vector<Attention> needsALook(const std::vector<Mark>& marks, const Download& download,
                                  const std::optional<Roster>& roster,
                                  const std::optional<Gradebook>& gradebook) {
    // An override shows that someone has looked already.
    const auto is = [](const Mark& mark, Status status) {
        return mark.status == status && !mark.corrected;
    };
    const auto sentNothing = [](const Mark& mark) { return mark.student->parts.empty(); };
    const bool anyMatch = std::any_of(marks.begin(), marks.end(), [&](const Mark& mark) {
        return mark.student->seat && !sentNothing(mark);
    });
    std::vector<Attention> all = {
        {"No upload matches this roster, so it may be the wrong one", {}},
        groupOf("The grader failed (no mark; run again)", marks,
                [](const Mark& m) { return onlyIf(!m.hasScore(), m.problem); }),
        groupOf("Sent nothing (no mark)", marks,
                [&](const Mark& m) { return onlyIf(sentNothing(m) && !m.corrected); }),
        groupOf("Sent nothing, so the mark is only the override", marks,
                [&](const Mark& m) { return onlyIf(sentNothing(m) && m.corrected); }),
        groupOf("Match nobody on the roster", marks,
                [&](const Mark& m) { return onlyIf(roster && !m.student->seat); }),
        groupOf("Sent no code (no mark)", marks,
                [&](const Mark& m) {
                    return onlyIf(is(m, Status::noSubmission) && !sentNothing(m), m.problem);
                }),
        groupOf("Rejected (marked 0)", marks,
                [&](const Mark& m) { return onlyIf(is(m, Status::rejected), m.problem); }),
        groupOf("Does not compile (marked 0)", marks,
                [&](const Mark& m) { return onlyIf(is(m, Status::compileError)); }),
        groupOf("Sent another version beside student/nqueens.cpp", marks,
                [](const Mark& m) { return onlyIf(!m.passedOver.empty(), m.passedOver); }),
        groupOf("Have a mark in the roster, which a blank cell may clear", marks,
                [&](const Mark& m) {
                    const std::string old = gradebook ? gradebook->markToBeCleared(m) : "";
                    return onlyIf(!old.empty(), old);
                }),
        {"Passed over, as nobody's work", download.passedOver}};
    if (roster && !anyMatch) all.front().items.push_back(roster->table.file);
    std::erase_if(all, [](const Attention& group) { return group.items.empty(); });
    return all;
}

}  // namespace nqlab
