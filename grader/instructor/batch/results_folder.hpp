// A batch's --out folder. docs/report-format.md lists what is in it.
#pragma once

#include "core/json/replay_page.hpp"
#include "host/play/grader.hpp"
#include "host/system/descriptor.hpp"
#include "instructor/batch/overrides.hpp"
#include "instructor/batch/pages.hpp"

namespace nqlab {

// Holds the folder against other batches for as long as it lives. Every file appears whole or not
// at all, so a run may be killed at any moment.
class ResultsFolder {
public:
    ResultsFolder(fs::path out, const Grader& grader);

    // Grades the student unless the stored result still holds, and writes all their files. May be
    // called from several threads.
    [[nodiscard]] Mark settle(const Student& student, const std::vector<Override>& overrides) const;

    // "id: 70 -> 100" for each score that differs from the last finished run's; then stores these.
    [[nodiscard]] std::vector<std::string> takeChanges(const std::vector<Mark>& marks) const;

    [[nodiscard]] const Pages& pages() const { return pageMaker; }

private:
    [[nodiscard]] fs::path fileOf(const char* kind, const Student& student,
                                  const char* ending) const;
    [[nodiscard]] std::optional<Report> storedReport(const Student& student,
                                                     const std::string& key) const;
    void gradeAfresh(const Student& student, Graded& graded, const std::string& key) const;
    void writeSources(const Student& student, const Graded& graded) const;

    fs::path folder;
    const Grader& grader;
    std::string fingerprint;
    Pages pageMaker;
    ReplayPage replayPage;
    Descriptor lock;
};

}  // namespace nqlab
