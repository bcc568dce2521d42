// The class list: a Canvas gradebook export, a Moodle grading worksheet, or any table with ids.
#pragma once

#include "course/people/platform_words.hpp"
#include "course/people/worksheet.hpp"

namespace nqlab {

// A student, as the roster has them.
struct Person {
    std::string id;
    std::string name;
    std::vector<std::string> aliases;  // the id, logins, e-mail addresses and other ids
    std::string canvasId;              // if a plain roster has a column for it
    std::string section;
    std::string mark;  // what the platform has for this assignment now, or ""
    bool isExcused = false;
    bool isUnassigned = false;  // Canvas did not give them the assignment
    // These come from a Moodle worksheet.
    bool late = false;
    bool sentNothing = false;
    bool draft = false;     // uploaded, but never submitted
    bool reopened = false;  // a new attempt is open, and the download leaves out the earlier ones
    bool locked = false;    // the grade cannot be changed
    std::size_t row = 0;    // an index into the table's rows
};

// This assignment's column in a platform's roster.
struct MarkColumn {
    Column index = {};  // none for an assignment that Canvas does not have yet
    std::string title;
    std::optional<char> decimalMark;  // the roster's, where that is known
    std::optional<double> outOf;      // none if a Canvas export does not say
    std::string pointsPossible;       // outOf, as Canvas is to get it back
};

struct Roster {
    CsvTable table = {};
    Platform platform = Platform::none;
    std::optional<Worksheet> worksheet;  // if it is Moodle's
    MarkColumn markColumn = {};          // if it is a platform's
    std::vector<Person> people;
    std::vector<std::string> skippedLines;  // rows that were not read as students

    // False for the empty roster of a batch that was given none.
    bool isGiven() const { return !people.empty(); }
    const CsvRow& rowOf(const Person& person) const { return table.rows[person.row]; }

    // Tells the instructor which kind of roster this was read as, and how many students it has.
    std::string summary() const;
};

// Throws a UsageError for a bad row.
Roster readRosterWithoutMarks(const TableFile& file);

// The same, with the assignment's column and its marks. `assignment` is all or part of its title in
// a Canvas export, or "" to look for the lab's. An unclear column or maximum is a UsageError too.
Roster readRoster(const TableFile& file, const std::string& assignment = "");

// Is this the row in which a Canvas export gives each assignment's maximum?
bool isPointsPossible(const CsvRow& row);

}  // namespace nqlab
