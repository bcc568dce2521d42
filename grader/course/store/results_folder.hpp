// A batch's --out folder. docs/report-format.md lists what is in it.
#pragma once

#include "course/pages/pages.hpp"
#include "course/sheets/returns.hpp"
#include "hosts/linux/system/descriptor.hpp"

namespace nqlab {

// Locks the folder against other batches for as long as it exists. Every file is written
// atomically, so a run can safely be killed at any moment.
class ResultsFolder {
public:
    ResultsFolder(fs::path out, const Grader& grader);

    // feedback/ID.md is sent on by a script, so none may be left from an earlier class list.
    void removeMarkdownOfOthers(const std::deque<Student>& students) const;

    // These may be called from several threads. A text that is returned is one of the StudentParts.
    [[nodiscard]] std::string writeStudent(const Judged& judged, const Grade& grade) const;
    [[nodiscard]] std::string writeInterview(const Judged& judged, const Grade& grade,
                                             const std::string& quiz) const;
    void writeTimeline(const Grade& grade, const std::vector<Diff>& changes) const;
    void writeMistake(const std::string& mistake, const std::string& replay) const;
    void writeDelivery(const Judged& judged, const Delivery& delivery) const;

    // Gathers what writeDelivery() wrote under these names. With none, there is no return.zip.
    void writeReturnZip(const std::set<std::string>& names) const;

    // Returns false, and writes nothing, if someone has edited the sheet that is already there.
    [[nodiscard]] bool writeMarkingSheet(const std::string& text) const;

    const fs::path path;
    const fs::path state;
    const Pages pages;

private:
    [[nodiscard]] fs::path fileOf(const char* kind, const Student& student,
                                  const char* ending) const;
    void writeSources(const Student& student, const std::optional<Submission>& sent) const;

    Descriptor lock;
};

}  // namespace nqlab
