#include <algorithm>

#include "course/review/review.hpp"

namespace nqlab {

void reviewIdenticalWork(const std::vector<Grade>& grades, const KnownCode& known,
                         Concerns& concerns) {
    std::map<std::string, std::vector<const Grade*>> byCode;
    for (const Grade& grade : grades) {
        const Result& result = grade.result;
        const bool isStep = known.steps.contains(result.code);
        if (result.code.empty() || result.isBlank || grade.student->isInDoubt() ||
            grade.student->standing == Standing::testStudent)
            continue;
        if (result.code == known.reference || (isStep && result.stalledAt.empty())) {
            concerns.push_back({Topic::sameAsReference, {&grade}});
        } else if (!isStep) {
            byCode[result.code].push_back(&grade);
        }
    }
    for (const Grade& grade : grades) {
        const auto same = byCode.extract(grade.result.code);
        // Partners are meant to have the same work.
        const auto isPartner = [&](const Grade* other) { return other->team == grade.team; };
        if (same.empty() || std::ranges::all_of(same.mapped(), isPartner)) continue;
        const std::string& stalledAt = grade.result.stalledAt;
        concerns.push_back(
            {Topic::sameCode, same.mapped(), stalledAt.empty() ? "" : "as far as " + stalledAt});
    }
}

}  // namespace nqlab
