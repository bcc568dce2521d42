#include "instructor/batch/output/gradebook.hpp"

#include <fmt/format.h>

#include "instructor/batch/output/canvas_gradebook.hpp"
#include "instructor/batch/output/moodle_gradebook.hpp"
#include "instructor/batch/tables/numbers.hpp"

namespace nqlab {

Gradebook::Gradebook(const Roster& roster, int maxMark)
    : roster(roster), outOf(maxMark), maxMark(maxMark) {}

double Gradebook::maximumIn(const CsvRow& row, std::size_t at) const {
    const std::string cell = row.at(at);
    if (const std::optional<double> number = parseDecimal(cell, decimalMark)) return *number;
    roster.table.complain(
        row,
        fmt::format("the maximum under {} is \"{}\", which {}", roster.table.header.at(at), cell,
                    isNumber(cell) ? "could have decimals or thousands; write it with neither"
                                   : "is not a number"));
}

std::string Gradebook::scaled(double mark) const {
    if (outOf == maxMark || maxMark == 0) return pointsText(mark);
    return fmt::format("{:.2f}", outOf * mark / maxMark);
}

std::string Gradebook::fill(const std::vector<Mark>& marks) const {
    std::vector<std::string> grades(roster.entries.size());
    for (const Mark& mark : marks) {
        const std::optional<std::size_t> rosterEntry = mark.student->rosterEntry;
        if (rosterEntry && mark.belongsInGradebook()) grades[*rosterEntry] = scaled(mark.mark);
    }
    std::string text = headerLines();
    for (std::size_t i = 0; i < roster.entries.size(); i++)
        text += studentLine(roster.rowOf(roster.entries[i]), grades[i]);
    return text;
}

std::string Gradebook::oldMark(const Mark& mark) const {
    const std::optional<std::size_t> rosterEntry = mark.student->rosterEntry;
    const std::string old = rosterEntry ? markIn(roster.rowOf(roster.entries[*rosterEntry])) : "";
    return old == "-" ? "" : old;
}

std::string Gradebook::markToBeCleared(const Mark& mark) const {
    return mark.belongsInGradebook() ? "" : oldMark(mark);
}

std::string Gradebook::markToBeChanged(const Mark& mark) const {
    const std::string old = mark.belongsInGradebook() ? oldMark(mark) : "";
    const std::string now = scaled(mark.mark);
    const bool same = old.empty() || parseDecimal(old, decimalMark) == parseDecimal(now);
    return same ? "" : old + " -> " + now;
}

std::unique_ptr<Gradebook> gradebookFor(const Roster& roster, const std::string& title,
                                        int maxMark) {
    if (roster.platform == Platform::canvas)
        return std::make_unique<CanvasGradebook>(roster, title, maxMark);
    return roster.worksheet ? std::make_unique<MoodleGradebook>(roster, maxMark) : nullptr;
}

}  // namespace nqlab
