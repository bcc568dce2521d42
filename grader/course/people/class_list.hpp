// Makes the class's students and teams from the matches, and finds them by id.
#pragma once

#include <deque>

#include "course/people/matching.hpp"
#include "course/people/student.hpp"

namespace nqlab {

// It points into the uploads and the roster, which must outlive it.
class ClassList {
public:
    // `groupsTable` is that of --groups, or an empty one. Throws a UsageError for a bad row in it.
    ClassList(const std::vector<Upload>& uploads, const Roster& roster,
              const CsvTable& groupsTable);
    ClassList(const ClassList&) = delete;
    ClassList& operator=(const ClassList&) = delete;

    // Who an id in one of the instructor's tables means. It may be an id in scores.csv, an alias in
    // the roster or a clone's username; or the name of a group, which means all its members.
    [[nodiscard]] std::vector<const Student*> find(const std::string& id) const;
    [[nodiscard]] const Team& teamOf(const Student& student) const;

    std::deque<Student> students;
    std::deque<Team> teams;               // each student is in exactly one
    std::vector<std::string> unusedRows;  // describes each row of the groups that names nobody

private:
    void addUploaders(const std::vector<Upload>& uploads,
                      const std::map<Owner, std::vector<Match>>& matches);
    void addUploader(const Match& match, const std::vector<SentWork>& sent, bool sharesId);
    const Student& addStudent(Student student);
    void noteUploadsInDoubt();
    void indexCloneNames(const std::vector<Upload>& uploads);
    Team& addTeam(const std::string& name, const std::vector<const Student*>& members);
    const Student* findOrAdd(const Group::Member& member);
    void addGivenGroup(const Group& group);
    Team* teamFor(const Group& group);
    void shareWork(const Group& group, const std::vector<Match>& matches);
    [[nodiscard]] const Student* findOne(const std::string& id) const;

    const Roster& roster;
    const CsvTable& groupsTable;
    RosterIndex index;
    std::vector<std::string> idsInDoubt;  // those to which an upload points whose owner is in doubt
    std::map<std::string, const Student*> byId;
    std::map<const Person*, const Student*> byPerson;
    std::map<std::string, std::set<const Student*>> byCloneName;  // by cloneKey()
    std::map<std::string, Team*> teamsByName;                     // by folded() name
    std::map<const Student*, Team*> teamsByMember;
    std::map<const Student*, const CsvRow*> groupRows;  // where the groups first name each student
};

}  // namespace nqlab
