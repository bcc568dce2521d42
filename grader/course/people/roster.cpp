#include "course/people/roster.hpp"

#include <algorithm>
#include <map>

#include "course/people/names.hpp"
#include "course/people/platform_words.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Best first. Each may also be what a student's folder is named after.
const std::initializer_list<std::string_view> idTitles = {"id",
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
class PersonReader {
public:
    explicit PersonReader(const Roster& roster) : roster(roster), sheet(roster.worksheet) {
        const CsvRow& header = roster.table.header;
        name = sheet ? sheet->name : header.find({"name", "full name", "student", "student name"});
        first = header.find({"first name", "given name", "first", "student first",
                             "student first name", "student first middle", "first middle"});
        last = header.find(
            {"last name", "surname", "family name", "last", "student last", "student last name"});
        role = header.find({"role"});
        section = header.find(
            {"section", "sections", "section name", "section names", "lab section", "tutorial"});
        canvasId = header.find({"canvas user id", "canvas id"});
        changeable = header.find({"grade can be changed"});
        for (const std::string_view title : idTitles) {
            const std::optional<std::size_t> column = header.find({title});
            if (column && !(sheet && column == sheet->identifier)) ids.push_back(*column);
        }
    }

    [[nodiscard]] Person read(std::size_t index) const {
        const CsvRow& row = roster.table.rows[index];
        const std::string status = sheet ? row.at(sheet->status) : "";
        Person person{
            .name = name ? row.at(name) : std::string(trim(row.at(first) + " " + row.at(last))),
            .aliases = idsIn(row),
            .canvasId = row.idAt(canvasId),
            .section = row.at(section),
            .late = contains(lowerCase(status) + " ", " late "),
            .sentNothing = status.starts_with("No submission"),
            .draft = isDraftStatus(status),
            .reopened = isReopenedStatus(status),
            .locked = row.at(changeable) == "No",
            .row = index};
        // A platform imports by its own id, but any other roster may leave its best one empty.
        if (roster.platform != Platform::none) person.id = person.aliases.front();
        std::erase(person.aliases, "");
        if (roster.platform == Platform::none && !person.aliases.empty())
            person.id = person.aliases.front();
        return person;
    }

    // Staff, and the rows in which Canvas describes its assignments.
    [[nodiscard]] bool isNoStudent(const Person& person) const {
        const CsvRow& row = roster.rowOf(person);
        if (isStaffRole(row.at(role))) return true;
        return roster.platform == Platform::canvas && person.id.empty() &&
               (isPointsPossible(row) || (person.name.empty() && person.aliases.empty()));
    }

private:
    [[nodiscard]] std::vector<std::string> idsIn(const CsvRow& row) const {
        std::vector<std::string> found;
        if (sheet) found.push_back(sheet->participantIn(row));
        for (const std::size_t column : ids) found.push_back(withoutIdSign(row.idAt(column)));
        return found;
    }

    const Roster& roster;
    const std::optional<Worksheet>& sheet;
    std::optional<std::size_t> name, first, last, role, section, canvasId, changeable;
    std::vector<std::size_t> ids;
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

void readPeople(Roster& roster) {
    const CsvTable& table = roster.table;
    const PersonReader reader(roster);
    std::map<std::string, int> lines;
    for (std::size_t i = 0; i < table.rows.size(); i++) {
        const CsvRow& row = table.rows[i];
        Person person = reader.read(i);
        if (reader.isNoStudent(person)) continue;
        const bool plain = roster.platform == Platform::none;
        if (plain ? isRemark(row, table.header) || (person.id + person.name).empty()
                  : person.id.empty()) {
            roster.skippedLines.push_back(table.placeOf(row) + ": " +
                                          shorten(row.at(row.filledColumns().front()), 60));
            continue;
        }
        if (person.id.empty()) table.complain(row, person.name + " has no id");
        const auto [earlier, isNew] = lines.try_emplace(person.id, row.line);
        if (!isNew) {
            table.complain(row, "the id " + person.id + " is on line " +
                                    std::to_string(earlier->second) + " too");
        }
        roster.people.push_back(std::move(person));
    }
}

void readMarks(Roster& roster, const std::string& assignment) {
    std::vector<CsvRow> rows;
    for (const Person& person : roster.people) rows.push_back(roster.rowOf(person));
    roster.markColumn = roster.worksheet ? moodleMarkColumn(roster.table, *roster.worksheet, rows)
                                         : canvasMarkColumn(roster.table, assignment);
    for (Person& person : roster.people) {
        const std::string cell = roster.rowOf(person).at(roster.markColumn.index);
        person.isExcused = !roster.worksheet && lowerCase(cell) == "ex";
        person.isUnassigned = !roster.worksheet && lowerCase(cell) == "n/a";
        if (!person.isExcused && !person.isUnassigned && cell != "-") person.mark = cell;
    }
}

}  // namespace

std::string Roster::summary() const {
    const char* kind = platform == Platform::canvas   ? "a Canvas gradebook export"
                       : platform == Platform::moodle ? "a Moodle grading worksheet"
                                                      : "a plain roster";
    return std::string("read as ") + kind + " of " + counted(people.size(), "student");
}

Roster readRosterWithoutMarks(const TableFile& file) {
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
    readPeople(roster);
    if (roster.people.empty()) throw UsageError(table.file + " lists no students");
    return roster;
}

Roster readRoster(const TableFile& file, const std::string& assignment) {
    Roster roster = readRosterWithoutMarks(file);
    if (roster.platform != Platform::none) readMarks(roster, assignment);
    return roster;
}

}  // namespace nqlab
