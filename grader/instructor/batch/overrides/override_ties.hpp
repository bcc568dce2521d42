// An override is tied to the version of the work that it was made for, so that it is not applied to
// work that the student sends later. This keeps those ties between runs.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/overrides/overrides.hpp"

namespace nqlab {

// An override is identified by its student, item and points, or by its text if it is a comment. A
// tie is kept even when its row is gone, so rewording the reason for some points, or leaving out a
// file for one run, does not move the override to other work.
class OverrideTies {
public:
    explicit OverrideTies(const fs::path& out);

    // Ties each new override to the work that the last run graded, if there was a last run. Call it
    // before the students' reports are rewritten.
    void tieToEarlierWork(Overrides& overrides);

    // Ties each override that this run applied to the work that it was applied to.
    void tieToMarkedWork(const Overrides& overrides, const std::vector<Mark>& marks);

private:
    void load();
    void recoverFromReports();
    [[nodiscard]] std::string earlierWork(const std::string& student, const Override& entry) const;
    void record(const std::string& student, const Override& entry, const std::string& work);
    void save() const;

    fs::path reports;
    fs::path file;
    std::map<std::string, std::string> ties;
    bool damaged = false;
};

}  // namespace nqlab
