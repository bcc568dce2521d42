// The class list: a Canvas gradebook export, a Moodle grading worksheet, or any table with ids.
#pragma once

#include "course/people/upload.hpp"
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
    const CsvRow* row = nullptr;  // in the roster's table
};

// This assignment's column in a platform's roster.
struct MarkColumn {
    Column index;  // none for an assignment that Canvas does not have yet
    std::string title;
    std::optional<char> decimalMark;  // the roster's, where that is known
    std::optional<double> outOf;      // none if a Canvas export does not say
    std::string pointsPossible;       // outOf, as Canvas is to get it back
};

struct Roster {
    Roster() = default;
    Roster(Roster&&) = default;  // it points into itself, so it cannot be copied

    CsvTable table;
    Platform platform = Platform::none;
    std::optional<Worksheet> worksheet;  // if it is Moodle's
    MarkColumn markColumn;               // if it is a platform's
    std::vector<Person> people;
    std::vector<std::string> skippedLines;  // rows that were not read as students

    // False for the empty roster of a batch that was given none.
    bool isGiven() const { return !people.empty(); }
    // Tells the instructor which kind of roster this was read as, and how many students it has.
    std::string summary() const;

    // These return null if the key fits nobody, or more than one.
    const Person* byId(const std::string& id) const;
    // The same, but a Canvas upload goes by the roster's column of Canvas ids, if there is one.
    const Person* byIdOf(const Upload& upload) const;
    // By an id, a login, an e-mail address, or the part of one before the @. A number may have
    // gained or lost leading zeros.
    const Person* byAlias(const std::string& alias) const;
    // By the whole name, with the family name first or last.
    const Person* byName(const std::string& name) const;

    // Lets those four find the person. readRoster() does so for all of `people`.
    void addToIndex(const Person& person);

private:
    Index<const Person*> ids, canvasIds, aliases, mailboxes, numbers, names, turnedNames;
};

// Throws a UsageError for a bad row.
Roster readRosterWithoutMarks(const TableFile& file);

// The same, with the assignment's column and its marks. `assignment` is all or part of its title in
// a Canvas export, or "" to look for the lab's. An unclear column or maximum is a UsageError too.
Roster readRoster(const TableFile& file, const std::string& assignment = "");

// Is this the row in which a Canvas export gives each assignment's maximum?
bool isPointsPossible(const CsvRow& row);

}  // namespace nqlab
