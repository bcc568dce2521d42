#include "instructor/batch/course.hpp"

#include "instructor/batch/people/groups.hpp"
#include "instructor/batch/people/name_words.hpp"
#include "instructor/batch/people/roster_matching.hpp"

namespace nqlab {
namespace {

Standing standingOf(const Student& student, const Course& course) {
    const bool fromCanvas = student.platform == Platform::canvas ||
                            (course.roster && course.roster->platform == Platform::canvas);
    const std::u32string name = nameKey(student.name);
    if (fromCanvas && (name == U"studenttest" || name == U"teststudent"))
        return Standing::testStudent;
    if (course.roster && !student.rosterEntry) return Standing::unmatched;
    const bool isExcused = student.rosterEntry && course.gradebook &&
                           course.gradebook->isExcused(
                               course.roster->rowOf(course.roster->entries[*student.rosterEntry]));
    return isExcused ? Standing::excused : Standing::counted;
}

}  // namespace

Course::Course(const BatchOptions& options, const Grader& grader) : savedOptions(options.out) {
    NamesById names;
    const std::string column = savedOptions.word("column", options.column);
    if (const std::optional<InputFile> file = savedOptions.file("roster", options.roster)) {
        roster = readRoster(file->path);
        gradebook = gradebookFor(*roster, column, maxMarkOf(grader.lab()));
        for (const RosterEntry& rosterEntry : roster->entries)
            names.emplace(rosterEntry.id, rosterEntry.name);
    }
    Groups groups(savedOptions.file("groups", options.groups));
    groups.addNamesTo(names);

    download = openDownload(options.path, options.out, names);
    students = download.uploads;
    groups.takeUploads(students);
    students = matchToRoster(std::move(students), roster);
    groups.share(students, roster);
    for (Student& student : students) student.standing = standingOf(student, *this);
    unusedGroupRows = groups.unusedRows;

    const StudentFinder finder(students, roster);
    deadlines = Deadlines(options, savedOptions, students, finder);
    overrides = readOverrides(savedOptions.files("overrides", options.overrides), grader.lab(),
                              students, finder);
}

}  // namespace nqlab
