#include "instructor/batch/people/roster.hpp"

#include <algorithm>
#include <map>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "instructor/batch/people/name_words.hpp"
#include "instructor/batch/people/platform_words.hpp"

namespace nqlab {
namespace {

// Best first. Each may also be what a student's folder is named after.
const std::initializer_list<std::string_view> idTitles = {
    "id",           "student id",  "user id", "identifier",      "student number", "id number",
    "sid",          "username",    "login",   "login id",        "netid",          "user",
    "sis login id", "sis user id", "github",  "github username", "email",          "email address"};

constexpr const char* rosterNeeds = "a column named id, username or email";

bool isRosterHeader(const CsvRow& row, const CsvRow& next) {
    return row.find(idTitles) || mayHeadWorksheet(row, next);
}

// Many a plain roster has a last name, a first name, an id and a section, so those are not enough.
bool isCanvasExport(const CsvTable& table) {
    const CsvRow& header = table.header;
    if (!header.find({"id"}) || !header.find({"section", "sis login id"})) return false;
    if (header.find({"student"})) return true;
    return header.find({"last name"}) && header.find({"first name"}) &&
           (header.find({"sis login id"}) ||
            (header.at(0) == "LastName" && header.at(1) == "FirstName" && header.at(2) == "ID") ||
            std::any_of(table.rows.begin(), table.rows.end(), isPointsPossible));
}

// Each cell of the header is looked up once, not once a row.
class EntryReader {
public:
    explicit EntryReader(const Roster& roster) : roster(roster), sheet(roster.worksheet) {
        const CsvRow& header = roster.table.header;
        id = sheet ? sheet->identifier : header.find(idTitles);
        name = sheet ? sheet->name : header.find({"name", "full name", "student", "student name"});
        first = header.find({"first name", "given name", "first"});
        last = header.find({"last name", "surname", "family name", "last"});
        role = header.find({"role"});
        section = header.find({"section", "sections", "lab section", "tutorial"});
        for (const std::string_view title : idTitles) {
            if (const auto column = header.find({title}); column && column != id)
                aliases.push_back(*column);
        }
    }

    [[nodiscard]] RosterEntry read(std::size_t index) const {
        const CsvRow& row = roster.table.rows[index];
        const std::string status = sheet ? row.at(sheet->status) : "";
        RosterEntry rosterEntry{
            .id = sheet ? sheet->participantIn(row) : row.idAt(id),
            .name = name ? row.at(name) : std::string(trim(row.at(first) + " " + row.at(last))),
            .section = row.at(section),
            .late = contains(lowerCase(status) + " ", " late "),
            .draft = isDraftStatus(status),
            .row = index};
        for (const std::size_t column : aliases) rosterEntry.aliases.push_back(row.idAt(column));
        rosterEntry.aliases.push_back(rosterEntry.id);
        std::erase(rosterEntry.aliases, "");
        const bool onlyAlias =
            rosterEntry.id.empty() && rosterEntry.name.empty() && !rosterEntry.aliases.empty();
        if (onlyAlias && roster.platform == Platform::none)
            rosterEntry.id = rosterEntry.aliases.front();
        return rosterEntry;
    }

    // Staff, and the rows in which Canvas describes its assignments.
    [[nodiscard]] bool isNoStudent(const RosterEntry& rosterEntry) const {
        const CsvRow& row = roster.rowOf(rosterEntry);
        const std::string job = lowerCase(row.at(role));
        if (job == "teacher" || job == "instructor" || job == "ta") return true;
        return roster.platform == Platform::canvas && rosterEntry.id.empty() &&
               (isPointsPossible(row) || (rosterEntry.name.empty() && rosterEntry.aliases.empty()));
    }

private:
    const Roster& roster;
    const std::optional<Worksheet>& sheet;
    std::optional<std::size_t> id, name, first, last, role, section;
    std::vector<std::size_t> aliases;
};

// Such as "Exported on 5 May", alone in the first column. An id may have a space in it too.
bool isRemark(const CsvRow& row, const CsvRow& header) {
    const std::vector<std::size_t> titled = header.filledColumns();
    if (titled.size() == 1 || row.filledColumns() != std::vector{titled.front()}) return false;
    const std::string text = row.at(titled.front());
    const std::size_t words = split(text, ' ').size();
    return nameKey(text).empty() || words > 2 ||
           (words == 2 && (contains(text, ":") || row.cells.size() == 1));
}

void readEntries(Roster& roster) {
    const CsvTable& table = roster.table;
    const EntryReader reader(roster);
    std::map<std::string, int> lines;
    for (std::size_t i = 0; i < table.rows.size(); i++) {
        const CsvRow& row = table.rows[i];
        RosterEntry rosterEntry = reader.read(i);
        if (reader.isNoStudent(rosterEntry)) continue;
        const bool plain = roster.platform == Platform::none;
        if (plain ? isRemark(row, table.header) || (rosterEntry.id + rosterEntry.name).empty()
                  : rosterEntry.id.empty()) {
            roster.skippedLines.push_back(table.placeOf(row) + ": " +
                                          shorten(row.at(row.filledColumns().front()), 60));
            continue;
        }
        if (rosterEntry.id.empty()) table.complain(row, rosterEntry.name + " has no id");
        const auto [earlier, isNew] = lines.try_emplace(rosterEntry.id, row.line);
        if (!isNew) {
            table.complain(row, "the id " + rosterEntry.id + " is on line " +
                                    std::to_string(earlier->second) + " too");
        }
        roster.entries.push_back(std::move(rosterEntry));
    }
}

}  // namespace

bool isPointsPossible(const CsvRow& row) {
    constexpr std::string_view label = "points possible";
    return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
        return cell.size() >= label.size() &&
               contains(lowerCase(replaceAll(cell, "\u00A0", " ")), label);
    });
}

std::string Roster::summary() const {
    const char* kind = platform == Platform::canvas   ? "a Canvas gradebook export"
                       : platform == Platform::moodle ? "a Moodle grading worksheet"
                                                      : "a plain roster";
    return std::string("read as ") + kind + " of " + counted(entries.size(), "student");
}

Roster readRoster(const fs::path& file) {
    Roster roster{readCsv(file, isRosterHeader, rosterNeeds)};
    const CsvTable& table = roster.table;
    if (isCanvasExport(table)) {
        roster.platform = Platform::canvas;
    } else {
        roster.worksheet = worksheetIn(table);
        if (roster.worksheet) roster.platform = Platform::moodle;
    }
    if (!roster.worksheet && !table.header.find(idTitles)) {
        table.complain(table.header,
                       std::string("this is no Moodle worksheet, so it needs ") + rosterNeeds);
    }
    readEntries(roster);
    if (roster.entries.empty()) throw UsageError(table.file + " lists no students");
    return roster;
}

}  // namespace nqlab
