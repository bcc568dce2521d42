#include "instructor/batch/work/due_work.hpp"

#include <algorithm>

#include "instructor/batch/identical.hpp"

namespace nqlab {

DueWork dueWorkOf(const Student& student, const Deadline& deadline,
                  const CachedGrader& cachedGrader, const std::string& skeleton) {
    const auto judge = [&](const Student& sender) {
        DueWork work{&sender};
        work.judged = judgeVersion(sender.sent, deadline, cachedGrader, work.history);
        if (work.judged.submission) work.code = codeHash(work.judged.submission->source);
        return work;
    };
    const auto isBlank = [&](const DueWork& work) {
        return work.judged.grade.report.status == Status::noSubmission || work.code == skeleton;
    };
    DueWork own = judge(student);
    std::vector<DueWork> others;
    for (const Student& upload : student.groupUploads) others.push_back(judge(upload));
    if (student.sentNothing() && !others.empty() &&
        std::all_of(others.begin(), others.end(), isBlank))
        return others.front();
    std::erase_if(others, isBlank);
    if (others.empty()) return own;

    const DueWork& first = isBlank(own) ? others.front() : own;
    const bool agree = std::all_of(others.begin(), others.end(), [&](const DueWork& other) {
        return &other == &first || (!other.code.empty() && other.code == first.code);
    });
    if (agree || first.sender->isGroup) return first;
    own.groupDoubt = isBlank(own)
                         ? "sent no work, and has nobody else's, since the others' uploads differ"
                         : "marked on an upload of their own";
    return own;
}

}  // namespace nqlab
