#include "course/people/roster.hpp"

#include <fmt/format.h>

#include "course/people/names.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// The titles of columns that identify a student, best first. An upload may be named after a value
// in any of them.
const Titles idTitles = {"id",
                         "student id",
                         "user id",
                         "identifier",
                         "roster identifier",
                         "org defined id",
                         "student number",
                         "id number",
                         "sid",
                         "username",
                         "login",
                         "login id",
                         "netid",
                         "user",
                         "sis login id",
                         "sis user id",
                         "github",
                         "github username",
                         "email",
                         "email address",
                         "canvas user id",
                         "canvas id"};

// Many a plain roster has a last name, a first name, an id and a section, so those are not enough.
bool isCanvasExport(const CsvTable& table) {
    const CsvRow& header = table.header;
    if (!header.find({"id"}) || !header.find({"section", "sis login id"})) return false;
    if (header.find({"student"})) return true;
    return header.find({"last name"}) && header.find({"first name"}) &&
           (header.find({"sis login id"}) ||
            (header.at(0) == "LastName" && header.at(1) == "FirstName" && header.at(2) == "ID") ||
            anyOf(table.rows, isPointsPossible));
}

// Such as "Exported on 5 May", alone in the first column. An id may have a space in it too.
bool isRemark(const CsvRow& row, const CsvRow& header) {
    const ColumnIndexes titled = header.filledColumns();
    if (titled.size() == 1 || row.filledColumns() != std::vector{titled.front()}) return false;
    const std::string text = row.at(titled.front());
    const std::size_t words = split(text, ' ').size();
    return nameKey(text).empty() || words > 2 ||
           (words == 2 && (contains(text, ":") || row.cells.size() == 1));
}

// Each title is looked up once, since that is slow.
void readPeople(Roster& roster) {
    const CsvRow& header = roster.table.header;
    const std::optional<Worksheet>& sheet = roster.worksheet;
    const Column name =
        sheet ? sheet->name : header.find({"name", "full name", "student", "student name"});
    const Column first =
        header.find({"first name", "given name", "first", "student first", "student first name",
                     "student first middle", "first middle"});
    const Column last = header.find(
        {"last name", "surname", "family name", "last", "student last", "student last name"});
    const Column section = header.find(
        {"section", "sections", "section name", "section names", "lab section", "tutorial"});
    const Column role = header.find({"role"});
    const Column canvasId = header.find({"canvas user id", "canvas id"});
    const Column changeable = header.find({"grade can be changed"});
    std::vector<Column> idColumns;
    for (const std::string_view title : idTitles) {
        const Column column = header.find({title});
        if (column && !(sheet && column == sheet->identifier)) idColumns.push_back(column);
    }

    const bool isPlain = roster.platform == Platform::none;
    std::map<std::string, int> lines;  // by id
    for (const CsvRow& row : roster.table.rows) {
        std::vector<std::string> ids;
        if (sheet) ids.push_back(sheet->participantIn(row));
        for (const Column column : idColumns) ids.push_back(withoutIdSign(row.idAt(column)));
        // A platform's import needs its own id, which is the first. In a plain roster, the first
        // that is not empty will do.
        if (isPlain) std::erase(ids, "");
        const std::string id = ids.empty() ? "" : ids.front();
        std::erase(ids, "");
        const std::string fullName =
            name ? row.at(name) : std::string(trim(row.at(first) + " " + row.at(last)));

        const bool describesAssignments =
            roster.platform == Platform::canvas && id.empty() &&
            (isPointsPossible(row) || (fullName.empty() && ids.empty()));
        if (describesAssignments || isStaffRole(row.at(role))) continue;
        if (isPlain ? isRemark(row, header) || (id + fullName).empty() : id.empty()) {
            roster.skippedLines.push_back(row.place() + ": " +
                                          shorten(row.at(row.filledColumns().front()), 60));
            continue;
        }
        if (id.empty()) row.complain(fullName + " has no id");
        if (!lines.try_emplace(id, row.line).second)
            row.complain(fmt::format("the id {} is on line {} too", id, lines[id]));

        const std::string status = sheet ? row.at(sheet->status) : "";
        roster.people.push_back({.id = id,
                                 .name = fullName,
                                 .aliases = ids,
                                 .canvasId = row.idAt(canvasId),
                                 .section = row.at(section),
                                 .late = contains(lowerCase(status) + " ", " late "),
                                 .sentNothing = status.starts_with("No submission"),
                                 .draft = isDraftStatus(status),
                                 .reopened = isReopenedStatus(status),
                                 .locked = row.at(changeable) == "No",
                                 .row = &row});
    }
    if (roster.people.empty()) throw UsageError(header.file + " lists no students");
}

}  // namespace

bool isPointsPossible(const CsvRow& row) {
    return contains(lowerCase(replaceAll(join(row.cells, ","), "\u00A0", " ")), "points possible");
}

std::string Roster::summary() const {
    const char* kind = platform == Platform::canvas ? "Canvas gradebook export"
                       : worksheet                  ? "Moodle grading worksheet"
                                                    : "plain roster";
    return fmt::format("read as a {} of {}", kind, counted(people.size(), "student"));
}

Roster readRosterWithoutMarks(const TableFile& file) {
    const std::string needs = "a column named id, username or email";
    const auto isHeader = [](const CsvRow& row, const CsvRow& next) {
        return row.find(idTitles) || mayHeadWorksheet(row, next);
    };
    Roster roster;
    const CsvTable& table = roster.table = readCsv(file, isHeader, needs);
    if (isCanvasExport(table)) {
        roster.platform = Platform::canvas;
    } else {
        roster.worksheet = worksheetIn(table);
        if (roster.worksheet) roster.platform = Platform::moodle;
    }
    if (!roster.worksheet && !table.header.find(idTitles))
        table.header.complain("this is no Moodle worksheet, so it needs " + needs);
    readPeople(roster);
    return roster;
}

}  // namespace nqlab
