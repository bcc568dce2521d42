// Finds the students that an id in one of the instructor's tables refers to. The results are
// indexes into the list of students.
#pragma once

#include <map>
#include <set>

#include "instructor/batch/people/roster_index.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

// The usernames that each clone's name may contain, by the upload's index: "ada" for "lab3-ada". A
// prefix counts as the assignment's name only if at least half of the uploads share it, so a single
// "jo-ann" among plain usernames is not taken for Ann's clone of an assignment "jo".
std::multimap<std::size_t, std::string> namesAfterPrefix(const std::vector<Student>& uploads);

class StudentFinder {
public:
    StudentFinder(const std::vector<Student>& students, const std::optional<Roster>& roster);

    // Finds one student by their id in scores.csv, or else by an alias in the roster or a clone's
    // name.
    [[nodiscard]] std::optional<std::size_t> one(const std::string& id) const;
    // Like one(), but the name of a group finds all its members.
    [[nodiscard]] std::vector<std::size_t> all(const std::string& id) const;
    [[nodiscard]] std::vector<std::size_t> membersOf(const std::string& group) const;

private:
    std::optional<RosterIndex> rosterIndex;
    std::map<std::size_t, std::size_t> byRosterEntry;
    std::map<std::string, std::size_t> byId;
    std::map<std::string, std::set<std::size_t>> byClone, byGroup;
};

}  // namespace nqlab
