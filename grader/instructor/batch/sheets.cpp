#include "instructor/batch/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

// An assignment is "Title (id)"; Canvas's computed totals have no id.
std::string assignmentTitle(const std::string& heading) {
    const std::size_t open = heading.rfind(" (");
    const bool hasId = open != std::string::npos && heading.ends_with(")") &&
                       isDigits(heading.substr(open + 2, heading.size() - open - 3));
    return hasId ? heading.substr(0, open) : "";
}

}  // namespace

std::string scoresCsv(const std::vector<Mark>& marks, const Report& blank) {
    std::vector<std::string> cells = {"id", "name", "status", "score", "max_score"};
    for (const ExerciseResult& exercise : blank.exercises) cells.push_back(exercise.id);
    cells.insert(cells.end(), {"late", "mistake"});
    std::string text = csvLine(cells);
    for (const Mark& mark : marks) {
        const auto points = [&mark](int score) {
            return mark.hasScore() ? std::to_string(score) : "";
        };
        cells = {mark.student->id, mark.student->name, statusId(mark.status), points(mark.score),
                 std::to_string(blank.maxScore())};
        for (const int score : mark.exerciseScores) cells.push_back(points(score));
        cells.insert(cells.end(), {mark.student->late ? "yes" : "no", mark.mistake});
        text += csvLine(cells);
    }
    return text;
}

Gradebook::Gradebook(const Roster& roster, const std::string& title, int maxScore)
    : roster(roster), maxScore(maxScore), outOf(std::to_string(maxScore)) {
    roster.kind == Roster::Kind::canvas ? findCanvasColumn(title) : findMoodleColumn();
    if (column) this->title = roster.table.header.at(column);
}

void Gradebook::findCanvasColumn(const std::string& wanted) {
    const CsvRow& header = roster.table.header;
    for (const char* name : {"student", "id", "sis user id", "sis login id", "integration id",
                             "root account", "section"}) {
        if (const auto found = header.find({name})) identityColumns.push_back(*found);
    }
    title = wanted.empty() ? "N Queens" : wanted;
    std::vector<std::string> matches;
    const auto gather = [&](const std::function<bool(const std::string&)>& fits) {
        for (std::size_t i = 0; i < header.cells.size(); i++) {
            if (!fits(lowerCase(header.at(i)))) continue;
            matches.push_back("\"" + header.at(i) + "\"");
            column = i;
        }
    };
    const std::string part = wanted.empty() ? "queens" : lowerCase(wanted);
    gather([&](const std::string& heading) {
        return heading == part || assignmentTitle(heading) == part;
    });
    if (matches.empty()) {
        gather([&](const std::string& heading) {
            return contains(assignmentTitle(heading), part) || heading == lowerCase(title);
        });
    }
    if (matches.size() > 1) {
        throw UsageError(roster.table.file + " has the assignments " + listSome(matches, 5) +
                         "; choose one with --column");
    }
    for (const CsvRow& row : roster.table.rows) {
        const std::string points = row.at(column);
        if (lowerCase(row.at(identityColumns[0])) != "points possible" || points.empty()) continue;
        if (!parseDecimal(points)) {
            roster.table.complain(row,
                                  header.at(column) + " is out of \"" + points +
                                      "\", which is not a number. Is it one of Canvas's totals?");
        }
        knowsPoints = parseDecimal(points) > 0;
        if (knowsPoints) outOf = points;
    }
}

// In any language, the grade stands before the maximum, which is the same number in every row.
void Gradebook::findMoodleColumn() {
    const CsvTable& table = roster.table;
    const CsvRow& first = table.rows[roster.seats.front().row];
    std::optional<std::size_t> maximum = table.header.find({"maximum grade"});
    for (std::size_t i = table.header.cells.size() - 1; !maximum && i > 1; i--) {
        const auto same = [&](const Seat& seat) {
            return table.rows[seat.row].at(i) == first.at(i);
        };
        if (parseDecimal(first.at(i)) > 0 &&
            std::all_of(roster.seats.begin(), roster.seats.end(), same)) {
            maximum = i;
        }
    }
    column = table.header.find({"grade"});
    if (!column && maximum) column = *maximum - 1;
    if (!column || table.header.find({"scale"})) {
        throw UsageError(table.file + " looks like a Moodle worksheet, but has no grade in points");
    }
    if (parseDecimal(first.at(maximum)) > 0) outOf = first.at(maximum);
}

std::string Gradebook::scaled(int score) const {
    const double maximum = parseDecimal(outOf).value_or(maxScore);
    if (maximum == maxScore || maxScore == 0) return std::to_string(score);
    const std::string text = fmt::format("{:.2f}", maximum * score / maxScore);
    const bool comma = roster.kind == Roster::Kind::moodle && contains(outOf, ",");
    return comma ? replaceAll(text, ".", ",") : text;
}

// Moodle wants its worksheet back whole. Canvas gets only this assignment, so that an old export
// cannot undo newer marks in others.
std::vector<std::string> Gradebook::keptCells(const CsvRow& row, const std::string& grade) const {
    std::vector<std::string> cells = row.cells;
    cells.resize(roster.table.header.cells.size());
    if (roster.kind == Roster::Kind::moodle) {
        cells.at(column.value()) = grade;
        return cells;
    }
    std::vector<std::string> kept;
    kept.reserve(identityColumns.size() + 1);
    for (const std::size_t identity : identityColumns) kept.push_back(cells[identity]);
    kept.push_back(grade);
    return kept;
}

std::string Gradebook::fill(const std::vector<Mark>& marks) const {
    std::vector<std::string> grades(roster.seats.size());
    for (const Mark& mark : marks) {
        const std::optional<std::size_t> seat = mark.student->seat;
        if (seat && mark.belongsInGradebook()) grades[*seat] = scaled(mark.score);
    }
    const bool canvas = roster.kind == Roster::Kind::canvas;
    std::string text = csvLine(keptCells(roster.table.header, title));
    // This row sets the maximum, so it is left out where that would be a guess.
    if (canvas && (knowsPoints || !column)) {
        text += "    Points Possible" + std::string(identityColumns.size(), ',') +
                csvLine({replaceAll(outOf, ",", ".")});
    }
    for (std::size_t i = 0; i < roster.seats.size(); i++) {
        const CsvRow& row = roster.table.rows[roster.seats[i].row];
        const bool excused = canvas && lowerCase(row.at(column)) == "ex";
        text += csvLine(keptCells(row, excused ? "EX" : grades[i]));
    }
    return text;
}

std::string Gradebook::markToBeCleared(const Mark& mark) const {
    if (!mark.student->seat || mark.belongsInGradebook()) return "";
    const std::string old = roster.table.rows[roster.seats[*mark.student->seat].row].at(column);
    return parseDecimal(old) ? old : "";
}

std::string Gradebook::summary() const {
    return fmt::format("for {}: {} \"{}\", out of {}",
                       roster.kind == Roster::Kind::canvas ? "Canvas" : "Moodle",
                       column ? "the column" : "a NEW assignment", title, outOf);
}

}  // namespace nqlab
