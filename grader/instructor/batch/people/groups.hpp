// The --groups file, which lists students who hand in one piece of work together.
#pragma once

#include "instructor/batch/people/owners.hpp"
#include "instructor/batch/people/student_finder.hpp"
#include "instructor/batch/tables/saved_options.hpp"

namespace nqlab {

class Groups {
public:
    // Without a file there are none. Throws a UsageError for a bad row.
    explicit Groups(std::optional<InputFile> given);

    // Adds each group's name as a name that its members' uploads may have.
    void addNamesTo(NamesById& names) const;

    // Removes the uploads that are named after a group, and keeps them. Call it before
    // matchToRoster().
    void takeUploads(std::vector<Student>& uploads);

    // Fills in each member's `groupUploads`. Call it after matchToRoster(). If there is no roster,
    // a member who uploaded nothing is added to `students`.
    void share(std::vector<Student>& students, const std::optional<Roster>& roster);

    std::vector<std::string> unusedRows;  // describes each row that names nobody

private:
    struct Member {
        std::string id;
        std::string place;  // the file and line
    };

    struct Group {
        std::string name;
        std::vector<Member> members = {};
        std::vector<Student> uploads = {};       // those named after the group
        std::vector<std::size_t> students = {};  // the indexes of its members, once they are found
    };

    void findMembers(std::vector<Student>& students, const StudentFinder& finder, bool mayAdd);
    static void shareIn(const Group& group, std::vector<Student>& students);

    std::optional<InputFile> file;
    std::map<std::u32string, Group> groups;  // by nameKey
};

}  // namespace nqlab
