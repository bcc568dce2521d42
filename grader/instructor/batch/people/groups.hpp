// --groups: students who hand in one piece of work between them.
#pragma once

#include "instructor/batch/people/owners.hpp"
#include "instructor/batch/people/student_finder.hpp"
#include "instructor/batch/tables/choices.hpp"

namespace nqlab {

class Groups {
public:
    // Without a file there are none. Throws a UsageError for a bad row.
    explicit Groups(std::optional<InputFile> given);

    void addNamesTo(NamesById& names) const;

    // Before seating: takes out the uploads that bear a group's name.
    void takeUploads(std::vector<Student>& uploads);

    // After seating: gives each member their `groupUploads`. Without a roster, a member who is not
    // among the students is added.
    void share(std::vector<Student>& students, const std::optional<Roster>& roster);

    std::vector<std::string> unusedRows;

private:
    struct Member {
        std::string id;
        std::string place;
    };

    struct Group {
        std::string name;
        std::vector<Member> members = {};
        std::vector<Student> uploads = {};       // that bear its name
        std::vector<std::size_t> students = {};  // its members, once they are found
    };

    void findMembers(std::vector<Student>& students, const StudentFinder& finder, bool mayAdd);
    static void shareIn(const Group& group, std::vector<Student>& students);

    std::optional<InputFile> file;
    std::map<std::u32string, Group> groups;  // by nameKey
};

}  // namespace nqlab
