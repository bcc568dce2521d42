// A batch's --out folder. docs/report-format.md lists what is in it.
#pragma once

#include "host/system/descriptor.hpp"
#include "instructor/batch/output/pages.hpp"
#include "instructor/batch/overrides/overrides.hpp"
#include "instructor/batch/work/due_work.hpp"

namespace nqlab {

// Locks the folder against other batches for as long as it exists. Every file is written
// atomically, so a run can safely be killed at any moment.
class ResultsFolder {
public:
    ResultsFolder(fs::path out, const Grader& grader);

    // Grades the student unless a stored result still holds, and writes all their files. May be
    // called from several threads.
    [[nodiscard]] Mark gradeAndWrite(const Student& student, const Deadline& deadline,
                                     const std::vector<Override>& overrides) const;

    // Describes each mark that differs from the last finished run's, as "id: 70 -> 100". Then saves
    // the new marks for the next run to compare with.
    [[nodiscard]] std::vector<std::string> takeChanges(const std::vector<Mark>& marks) const;

    [[nodiscard]] const Pages& pages() const { return pageMaker; }

private:
    [[nodiscard]] fs::path fileOf(const char* kind, const Student& student,
                                  const char* ending) const;
    void writeSources(const Student& student, const std::optional<Submission>& sent) const;

    fs::path folder;
    const Lab& lab;
    std::string skeleton;
    Pages pageMaker;
    Descriptor lock;
    CachedGrader cachedGrader;
};

}  // namespace nqlab
