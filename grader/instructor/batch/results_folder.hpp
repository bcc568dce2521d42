// A batch's --out folder. docs/report-format.md lists what is in it.
#pragma once

#include "host/system/descriptor.hpp"
#include "instructor/batch/output/pages.hpp"
#include "instructor/batch/overrides/overrides.hpp"
#include "instructor/batch/work/due_work.hpp"

namespace nqlab {

// Holds the folder against other batches for as long as it lives. Every file appears whole or not
// at all, so a run may be killed at any moment.
class ResultsFolder {
public:
    ResultsFolder(fs::path out, const Grader& grader);

    // Grades the student unless a stored result still holds, and writes all their files. May be
    // called from several threads.
    [[nodiscard]] Mark settle(const Student& student, const Deadline& deadline,
                              const std::vector<Override>& overrides) const;

    // "id: 70 -> 100" for each mark that differs from the last finished run's; then stores these.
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
    Marker marker;
};

}  // namespace nqlab
