#include "course/sheets/class_tables.hpp"

#include <algorithm>
#include <array>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

const std::vector<std::string> sheetTitles = {"id",     "name",   "section", "exercise",
                                              "out_of", "points", "reason",  "source_sha256"};

// The titles and cells of a student's row.
std::vector<std::pair<std::string, std::string>> scoresRow(const Grade& grade, bool hasRoster) {
    constexpr std::array lateness = {"no", "unknown", "yes"};
    const Student& student = *grade.student;
    const Scheme& scheme = *grade.scheme;
    const History& history = grade.result.history;
    const auto points = [&grade](std::optional<double> number) {
        return grade.hasScore() && number ? pointsText(*number) : "";
    };
    std::vector<std::pair<std::string, std::string>> row = {
        {"id", student.id},
        {"name", student.name},
        {"status", statusId(grade.result.status)},
        {"score", points(grade.score())},
        {"max_score", std::to_string(scheme.maxScore())}};
    const std::vector<std::string> byItem = pointsByItem(grade);
    auto next = byItem.begin();
    for (const Scheme::Item& exercise : scheme.exercises) row.emplace_back(exercise.id, *next++);
    row.insert(row.end(), {{"late", lateness.at(static_cast<std::size_t>(grade.lateness()))},
                           {"mistake", grade.result.mistake},
                           {"mark", points(grade.mark())},
                           {"max_mark", std::to_string(scheme.maxMark())},
                           {"commit", history.commit},
                           {"later_mark", points(history.laterMark)},
                           {"section", student.section()},
                           {"group", grade.team->name},
                           {"standing", standingText(student.standing)},
                           {"corrections", printableLine(join(grade.changesByHand(), " | "))},
                           {"unmarked", join(grade.unmarked(), " ")}});
    for (const Scheme::Item& item : scheme.manualItems) row.emplace_back(item.id, *next++);
    if (hasRoster)
        row.emplace_back("roster_id", student.person == nullptr ? "" : student.person->id);
    if (scheme.lateRule) {
        row.emplace_back("late_days", std::to_string(history.daysCharged()));
        row.emplace_back("late_penalty", std::to_string(history.penalty()));
    }
    return row;
}

}  // namespace

std::vector<std::string> pointsByItem(const Grade& grade) {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < grade.scheme->exercises.size(); i++)
        cells.push_back(grade.hasScore() ? std::to_string(grade.score(i)) : "");
    for (const Scheme::Item& item : grade.scheme->manualItems) {
        const Override* given = grade.overrideOf(item);
        cells.push_back(grade.hasScore() && given != nullptr ? pointsText(given->points.value())
                                                             : "");
    }
    return cells;
}

std::string scoresCsv(const std::vector<Grade>& grades, const Course& course) {
    std::string text;
    for (const Grade& grade : grades) {
        std::vector<std::string> titles;
        std::vector<std::string> cells;
        for (const auto& [title, cell] : scoresRow(grade, course.roster.isGiven())) {
            titles.push_back(title);
            cells.push_back(cell);
        }
        if (text.empty()) text = csvLine(titles);
        text += csvLine(cells);
    }
    return text;
}

// The hash ties each row to the work that its marker saw. It is whole, since a spreadsheet might
// take a short one for a number.
std::string markingCsv(const std::vector<Grade>& grades, const Scheme& scheme) {
    std::string text = csvLine(sheetTitles);
    for (const Grade& grade : grades) {
        const Student& student = *grade.student;
        if (!grade.hasWorkToMark()) continue;
        const auto addRow = [&](const std::string& item, const std::string& outOf) {
            text += csvLine({student.id, student.name, student.section(), item, outOf, "", "",
                             grade.result.hash.hash});
        };
        for (const Scheme::Item& item : scheme.manualItems)
            addRow(item.id, std::to_string(item.points));
        if (scheme.manualItems.empty()) addRow("total", "");
    }
    return text;
}

bool isBlankMarkingSheet(const std::string& bytes) try {
    const auto isHeader = [](const CsvRow& row, const CsvRow&) {
        return row.line == 1 && row.cells == sheetTitles;
    };
    const auto hasNoMoreCells = [](const CsvRow& row) {
        return row.cells.size() == sheetTitles.size();
    };
    return std::ranges::all_of(readCsv({"", bytes}, isHeader, "").rows, hasNoMoreCells) &&
           subjectsIn(bytes).empty();
} catch (const UsageError&) {
    return false;
}

}  // namespace nqlab
