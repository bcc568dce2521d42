// Makes the class's students and teams from the matches, and finds them by id.
#pragma once

#include <deque>

#include "course/people/matching.hpp"

namespace nqlab {

// It points into the uploads and the roster, which must outlive it.
class ClassList {
public:
    // `givenGroups` are those of --groups. Throws a UsageError for a member who cannot be placed.
    ClassList(const Uploads& uploads, const Roster& roster, const Groups& givenGroups);
    ClassList(const ClassList&) = delete;
    ClassList& operator=(const ClassList&) = delete;

    // Who an id in one of the instructor's tables means. It may be an id in scores.csv, an alias in
    // the roster or a clone's username; or the name of a group, which means all its members.
    Students find(const std::string& id) const;
    const Team& teamOf(const Student& student) const { return *teamsByMember.at(&student); }

    std::deque<Student> students;
    std::deque<Team> teams;               // each student is in exactly one
    std::vector<std::string> unusedRows;  // describes each row of the groups that names nobody

private:
    void addUploader(const Person* person, const OwnedWork& owned, bool sharesId);
    const Student* addStudent(Student student);
    void indexCloneNames(const Uploads& uploads);
    Team* addTeam(const std::string& name, const Students& members);
    void addGivenGroups(const Groups& groups);
    Team* teamFor(const Group& group);
    void shareWork(const Group& group, const OwnedWork& owned);
    const Student* findOne(const std::string& id) const;

    const Roster& roster;
    std::vector<std::string> idsInDoubt;  // of those whom an upload in doubt may belong to
    std::map<std::string, const Student*> byId;
    std::map<const Person*, const Student*> byPerson;
    Index<const Student*> byCloneName;         // by cloneKey()
    std::map<std::string, Team*> teamsByName;  // by folded() name
    std::map<const Student*, Team*> teamsByMember;
};

}  // namespace nqlab
