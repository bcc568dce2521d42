// An override is tied to the version of the work that it was made for, so that it is not applied to
// work that the student sends later; and to its item's points, so that a change of those is
// noticed.
#pragma once

#include "course/marks/grade.hpp"
#include "course/marks/overrides.hpp"

namespace nqlab {

// The reports that the last run left in students/.
struct LastReports {
    std::set<std::string> names;  // each a fileNameFor()
    std::function<std::string(const std::string& name)> read;
};

// An override is identified by its student, item and points, or by its text if it is a comment. A
// tie is kept even when its row is gone, so rewording the reason for some points, or leaving out a
// file for one run, does not move the override to other work.
class OverrideTies {
public:
    // `stored` is the text() of the last run, if there is one.
    OverrideTies(const std::optional<std::string>& stored, LastReports reports);

    // Returns the overrides with their `work` and `madeOutOf` filled in. A new one is tied to the
    // work that the last run graded, if there was a last run.
    [[nodiscard]] Overrides tieToEarlierWork(Overrides overrides);

    // Ties each override that was applied to the work that it was applied to.
    void tieToMarkedWork(const Grade& grade);

    [[nodiscard]] std::string text() const;

private:
    [[nodiscard]] Override tied(const Student& student, Override entry) const;
    void record(const Student& student, const Override& entry, const std::string& work);

    LastReports reports;
    std::map<std::string, std::string> ties;
    bool damaged = false;
};

}  // namespace nqlab
