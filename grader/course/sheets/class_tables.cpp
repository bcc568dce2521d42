#include "course/sheets/class_tables.hpp"

#include <array>

#include "course/marks/overrides.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

const std::vector<std::string> sheetTitles = {"id",     "name",   "section", "exercise",
                                              "out_of", "points", "reason",  "source_sha256"};

}  // namespace

std::string scoresCsv(const Grades& grades, const Roster& roster) {
    constexpr std::array lateness = {"no", "unknown", "yes"};
    std::string text;
    for (const Grade& grade : grades) {
        const Student& student = *grade.student;
        const Scheme& scheme = *grade.scheme;
        const History& history = grade.history;
        std::vector<std::string> titles;
        std::vector<std::string> cells;
        const auto add = [&](const std::string& title, const std::string& cell) {
            titles.push_back(title);
            cells.push_back(cell);
        };
        const auto addPoints = [&](const std::string& title, const std::string& points) {
            add(title, grade.report.hasScore() ? points : "");
        };
        add("id", student.id);
        add("name", student.name);
        add("status", statusId(grade.report.status));
        addPoints("score", pointsText(grade.score));
        add("max_score", pointsText(scheme.maxScore));
        for (const SchemeItem& each : scheme.exercises)
            addPoints(each.id, grade.points.at(each.id));
        add("late", lateness.at(static_cast<std::size_t>(grade.lateness)));
        add("mistake", grade.mistake);
        addPoints("mark", pointsText(grade.mark));
        add("max_mark", pointsText(scheme.maxMark));
        add("commit", history.commit);
        addPoints("later_mark", history.laterMark ? pointsText(*history.laterMark) : "");
        add("section", student.section());
        add("group", grade.team->name);
        add("standing", standingText(student.standing));
        add("corrections", printableLine(join(grade.changesByHand, " | ")));
        add("unmarked", join(grade.unmarked, " "));
        for (const SchemeItem& each : scheme.manualItems)
            addPoints(each.id, grade.points.at(each.id));
        if (roster.isGiven()) add("roster_id", student.person == nullptr ? "" : student.person->id);
        if (scheme.lateRule) {
            add("late_days", std::to_string(history.daysCharged()));
            add("late_penalty", pointsText(history.penalty()));
        }
        if (text.empty()) text = csvLine(titles);
        text += csvLine(cells);
    }
    return text;
}

// The hash ties each row to the work that its marker saw. It is whole, since a spreadsheet might
// take a short one for a number.
std::string markingCsv(const Grades& grades) {
    std::string text = csvLine(sheetTitles);
    for (const Grade& grade : grades) {
        const Student& student = *grade.student;
        if (!grade.hasWorkToMark) continue;
        const auto addRow = [&](const std::string& item, const std::string& outOf) {
            text += csvLine({student.id, student.name, student.section(), item, outOf, "", "",
                             grade.hash.hash});
        };
        for (const SchemeItem& item : grade.scheme->manualItems)
            addRow(item.id, pointsText(item.points));
        if (grade.scheme->manualItems.empty()) addRow("total", "");
    }
    return text;
}

bool isBlankMarkingSheet(const std::string& bytes) try {
    const auto isHeader = [](const CsvRow& row, const CsvRow&) {
        return row.line == 1 && row.cells == sheetTitles;
    };
    for (const CsvRow& row : readCsv({"", bytes}, isHeader, "").rows) {
        if (row.cells.size() != sheetTitles.size()) return false;
    }
    return subjectsIn(bytes).empty();
} catch (const UsageError&) {  // it has other titles, so it is no such sheet
    return false;
}

}  // namespace nqlab
