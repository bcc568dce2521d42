#include "instructor/batch/course.hpp"

#include "instructor/batch/people/groups.hpp"
#include "instructor/batch/people/name_words.hpp"
#include "instructor/batch/people/seating.hpp"

namespace nqlab {
namespace {

Standing standingOf(const Student& student, const Course& course) {
    const bool fromCanvas = student.platform == Platform::canvas ||
                            (course.roster && course.roster->platform == Platform::canvas);
    const std::u32string name = nameKey(student.name);
    if (fromCanvas && (name == U"studenttest" || name == U"teststudent"))
        return Standing::testStudent;
    if (course.roster && !student.seat) return Standing::unmatched;
    const bool isExcused =
        student.seat && course.gradebook &&
        course.gradebook->isExcused(course.roster->rowOf(course.roster->seats[*student.seat]));
    return isExcused ? Standing::excused : Standing::counted;
}

}  // namespace

Course::Course(const BatchOptions& options, const Grader& grader) : choices(options.out) {
    NamesById names;
    const std::string column = choices.word("column", options.column);
    if (const std::optional<InputFile> file = choices.file("roster", options.roster)) {
        roster = readRoster(file->path);
        gradebook = gradebookFor(*roster, column, maxMarkOf(grader.lab()));
        for (const RosterEntry& seat : roster->seats) names.emplace(seat.id, seat.name);
    }
    Groups groups(choices.file("groups", options.groups));
    groups.addNamesTo(names);

    download = openDownload(options.path, options.out, names);
    students = download.uploads;
    groups.takeUploads(students);
    students = matchToRoster(std::move(students), roster);
    groups.share(students, roster);
    for (Student& student : students) student.standing = standingOf(student, *this);
    unusedGroupRows = groups.unusedRows;

    const StudentFinder finder(students, roster);
    deadlines = Deadlines(options, choices, students, finder);
    overrides = readOverrides(choices.files("overrides", options.overrides), grader.lab(), students,
                              finder);
}

}  // namespace nqlab
