// Remembers, from run to run, which work each override was made for.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/overrides/overrides.hpp"

namespace nqlab {

// An override is known by its student, item and points, and a comment by its words. Its tie
// outlives its row, so neither a reworded reason nor a run with another file moves it to other
// work.
class OverrideTies {
public:
    explicit OverrideTies(const fs::path& out);

    // Call before the students' reports are rewritten. A new override was made for the work that
    // the last run showed; if there was no such run, it is left open.
    void tieToEarlierWork(Overrides& overrides);

    // Ties the overrides that were applied to exactly the work that they were applied to.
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
