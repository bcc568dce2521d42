// Finds the students that a row of the instructor's tables means.
#pragma once

#include <map>
#include <set>

#include "instructor/batch/people/seat_finder.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

// What may follow the assignment in the name of each clone, by the upload's index: "ada" of
// "lab3-ada". An assignment is any prefix that at least half of the uploads share, so one "jo-ann"
// among many plain usernames is not Ann's clone of an assignment called "jo".
std::multimap<std::size_t, std::string> namesAfterPrefix(const std::vector<Student>& uploads);

class StudentFinder {
public:
    StudentFinder(const std::vector<Student>& students, const std::optional<Roster>& roster);

    // By the id in scores.csv, or else by anything that the roster or a clone's name knows them as.
    [[nodiscard]] std::optional<std::size_t> one(const std::string& id) const;
    // That student, or else the members of the group of that name.
    [[nodiscard]] std::vector<std::size_t> all(const std::string& id) const;
    [[nodiscard]] std::vector<std::size_t> membersOf(const std::string& group) const;

private:
    std::optional<RosterIndex> seats;
    std::map<std::size_t, std::size_t> bySeat;
    std::map<std::string, std::size_t> byId;
    std::map<std::string, std::set<std::size_t>> byClone, byGroup;
};

}  // namespace nqlab
