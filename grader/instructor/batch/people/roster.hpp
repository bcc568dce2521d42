// The class list: a Canvas gradebook export, a Moodle grading worksheet, or any table with ids.
#pragma once

#include "instructor/batch/people/platform.hpp"
#include "instructor/batch/people/worksheet.hpp"
#include "instructor/batch/tables/csv.hpp"

namespace nqlab {

struct RosterEntry {
    std::string id = {};
    std::string name = {};
    std::vector<std::string> aliases = {};  // logins, e-mail addresses and other ids
    std::string section = {};
    bool late = false;
    bool draft = false;   // uploaded, but never submitted
    std::size_t row = 0;  // an index into the table's rows
};

struct Roster {
    CsvTable table;
    Platform platform = Platform::none;
    std::optional<Worksheet> worksheet = {};  // if it is Moodle's
    std::vector<RosterEntry> entries = {};
    std::vector<std::string> skippedLines = {};  // rows that were not read as students

    [[nodiscard]] const CsvRow& rowOf(const RosterEntry& rosterEntry) const {
        return table.rows[rosterEntry.row];
    }

    // Tells the instructor which kind of roster this was read as, and how many students it has.
    [[nodiscard]] std::string summary() const;
};

Roster readRoster(const fs::path& file);

// Is this the row in which a Canvas export gives each assignment's maximum?
bool isPointsPossible(const CsvRow& row);

}  // namespace nqlab
