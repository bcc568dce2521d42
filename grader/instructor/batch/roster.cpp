#include "instructor/batch/roster.hpp"

#include <algorithm>
#include <map>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

// Best first. Each may also be what a student's folder is named after.
const std::initializer_list<std::string_view> idTitles = {
    "id",           "student id",  "user id", "identifier",      "student number", "id number",
    "sid",          "username",    "login",   "login id",        "netid",          "user",
    "sis login id", "sis user id", "github",  "github username", "email",          "email address"};

// "Participant 42", in any language.
std::string participantNumber(const std::string& cell) {
    const std::size_t digits = cell.find_last_not_of("0123456789") + 1;
    return digits > 0 ? cell.substr(digits) : "";
}

// Moodle's titles are translated, so its worksheet is known by its shape.
bool isWorksheetRow(const CsvRow& row) {
    return !participantNumber(row.at(0)).empty() &&
           (row.at(0).starts_with("Participant ") ||
            (row.cells.size() >= 7 && (contains(row.at(0), " ") || contains(row.at(0), "/"))));
}

bool isRosterHeader(const CsvRow& row, const CsvRow& next) {
    if (row.find(idTitles)) return true;
    const auto filled = std::count_if(row.cells.begin(), row.cells.end(),
                                      [](const std::string& cell) { return !trim(cell).empty(); });
    return filled >= 7 && !isWorksheetRow(row) && isWorksheetRow(next);
}

Roster::Kind kindOf(const CsvTable& table) {
    const CsvRow& header = table.header;
    if (header.find({"student"}) && header.find({"id"}) &&
        header.find({"section", "sis login id"})) {
        return Roster::Kind::canvas;
    }
    const bool moodle = !table.rows.empty() && isWorksheetRow(table.rows.front());
    return moodle ? Roster::Kind::moodle : Roster::Kind::plain;
}

// Each cell of the header is looked up once, not once a row.
class SeatReader {
public:
    SeatReader(const CsvRow& header, Roster::Kind kind)
        : moodle(kind == Roster::Kind::moodle),
          id(moodle ? 0 : header.find(idTitles)),
          name(header.find({"name", "full name", "student", "student name"})),
          first(header.find({"first name", "given name", "first"})),
          last(header.find({"last name", "surname", "family name", "last"})),
          status(header.find({"status"})) {
        if (moodle && !name && !header.find({"identifier"})) name = 1;
        for (const std::string_view title : idTitles) {
            if (const auto column = header.find({title}); column && column != id)
                aliases.push_back(*column);
        }
    }

    [[nodiscard]] Seat read(const CsvRow& row, std::size_t index) const {
        Seat seat{moodle ? participantNumber(row.at(id)) : row.idAt(id),
                  name ? row.at(name) : std::string(trim(row.at(first) + " " + row.at(last))),
                  {},
                  moodle && contains(lowerCase(row.at(status)) + " ", " late "),
                  index};
        for (const std::size_t column : aliases) seat.aliases.push_back(row.at(column));
        seat.aliases.push_back(seat.id);
        std::erase(seat.aliases, "");
        return seat;
    }

private:
    bool moodle;
    std::optional<std::size_t> id, name, first, last, status;
    std::vector<std::size_t> aliases;
};

// Finds a seat by a key that only one seat has.
class SeatIndex {
public:
    void add(const std::string& key, std::size_t seat) { seats[lowerCase(key)].insert(seat); }

    [[nodiscard]] std::optional<std::size_t> find(const std::string& key) const {
        const auto found = seats.find(lowerCase(key));
        if (key.empty() || found == seats.end() || found->second.size() != 1) return std::nullopt;
        return *found->second.begin();
    }

private:
    std::map<std::string, std::set<std::size_t>> seats;
};

using SeatFinder = std::function<std::optional<std::size_t>(const std::string& key)>;

// Clones are named <assignment>-<username>, and a username may have dashes of its own. The
// assignment is the prefix that leaves the most usernames, or the shortest such.
std::string assignmentPrefix(const std::vector<Student>& students, const SeatFinder& seatCalled) {
    std::map<std::string, int> matches;
    for (const Student& student : students) {
        for (std::size_t end = 1; end < student.id.size(); end++) {
            if (contains("-_", student.id.substr(end - 1, 1)) &&
                seatCalled(student.id.substr(end))) {
                matches[student.id.substr(0, end)]++;
            }
        }
    }
    const auto best =
        std::max_element(matches.begin(), matches.end(), [](const auto& a, const auto& b) {
            return std::pair(a.second, b.first.size()) < std::pair(b.second, a.first.size());
        });
    if (best == matches.end()) return "";
    // One "jo-ann" among many plain usernames is not Ann's clone of an assignment called "jo".
    const auto sharing =
        std::count_if(students.begin(), students.end(),
                      [&](const Student& student) { return student.id.starts_with(best->first); });
    return 2 * sharing >= std::ssize(students) ? best->first : "";
}

}  // namespace

Roster readRoster(const fs::path& file) {
    CsvTable read = readCsv(file, isRosterHeader, "a column named id, username or email");
    Roster roster{kindOf(read), std::move(read), {}};
    const CsvTable& table = roster.table;
    const SeatReader reader(table.header, roster.kind);
    std::map<std::string, int> lines;
    for (std::size_t i = 0; i < table.rows.size(); i++) {
        const CsvRow& row = table.rows[i];
        Seat seat = reader.read(row, i);
        if (seat.id.empty() && (roster.kind == Roster::Kind::canvas || seat.name.empty())) continue;
        if (seat.id.empty()) table.complain(row, seat.name + " has no id");
        const bool isNote =
            table.header.cells.size() > 1 && contains(seat.id, " ") && seat.name.empty();
        const std::string role = lowerCase(row.at(table.header.find({"role"})));
        if (isNote || role == "teacher" || role == "instructor" || role == "ta") continue;
        const auto [earlier, isNew] = lines.try_emplace(seat.id, row.line);
        if (!isNew) {
            table.complain(row, "the id " + seat.id + " is on line " +
                                    std::to_string(earlier->second) + " too");
        }
        roster.seats.push_back(std::move(seat));
    }
    if (roster.seats.empty()) throw UsageError(table.file + " lists no students");
    return roster;
}

void seatStudents(const Roster& roster, std::vector<Student>& students) {
    SeatIndex ids;
    SeatIndex aliases;
    SeatIndex mailboxes;
    SeatIndex names;
    for (std::size_t i = 0; i < roster.seats.size(); i++) {
        ids.add(roster.seats[i].id, i);
        names.add(roster.seats[i].name, i);
        for (const std::string& alias : roster.seats[i].aliases) {
            aliases.add(alias, i);
            if (contains(alias, "@")) mailboxes.add(split(alias, '@').front(), i);
        }
    }
    const SeatFinder seatCalled = [&](const std::string& key) {
        const std::optional<std::size_t> seat = ids.find(key) ? ids.find(key) : aliases.find(key);
        return seat ? seat : mailboxes.find(key);
    };
    std::vector<bool> taken(roster.seats.size());
    const auto seatBy = [&](const std::function<std::optional<std::size_t>(const Student&)>& find) {
        for (Student& student : students) {
            const std::optional<std::size_t> seat = student.seat ? std::nullopt : find(student);
            if (!seat || taken[*seat]) continue;
            taken[*seat] = true;
            student.seat = seat;
            student.late = student.late || roster.seats[*seat].late;
            if (!roster.seats[*seat].name.empty()) student.name = roster.seats[*seat].name;
        }
    };
    const std::string prefix = assignmentPrefix(students, seatCalled);
    seatBy([&](const Student& s) { return ids.find(s.id); });
    // A platform's number could equal someone else's student number by chance.
    seatBy([&](const Student& s) { return seatCalled(s.idIsPlatforms ? "" : s.id); });
    seatBy([&](const Student& s) {
        return seatCalled(!s.idIsPlatforms && s.id.starts_with(prefix) ? s.id.substr(prefix.size())
                                                                       : "");
    });
    if (roster.kind == Roster::Kind::plain)
        seatBy([&](const Student& s) { return names.find(s.name); });

    std::set<std::string> used;
    for (const Student& student : students) used.insert(student.id);
    for (std::size_t i = 0; i < roster.seats.size(); i++) {
        if (taken[i]) continue;
        const Seat& seat = roster.seats[i];
        students.push_back({.id = used.contains(seat.id) ? seat.id + " (roster)" : seat.id,
                            .name = seat.name,
                            .seat = i});
    }
}

}  // namespace nqlab
