#include <fmt/format.h>

#include "course/review/review.hpp"
#include "course/sheets/gradebook.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::string changeText(const std::string& was, const std::string& now) {
    return (was.empty() ? "blank" : was) + " -> " + (now.empty() ? "blank" : now);
}

}  // namespace

// A line of a record has a student's key, their cell if there is a gradebook, and their mark.
std::string reviewChanges(const Grades& grades, const Roster& roster, const std::string& record,
                          Concerns& concerns) {
    const char* const scores = "Scores that changed since the last run";
    const char* const absent = "not in the class";
    const bool hasCells = roster.platform != Platform::none;
    std::map<std::string, std::vector<std::string>> before;
    for (const std::string& line : splitLines(record))
        before[split(line, '\t').front()] = split(line, '\t');
    std::string newRecord;
    for (const Grade& grade : grades) {
        // A cell belongs to a row of the roster, whichever upload is matched to that.
        const Person* person = grade.student->person;
        const std::string id = fileNameFor(grade.student->id);
        const std::string row = person == nullptr ? id : fileNameFor(person->id);
        const std::string key = person == nullptr ? id : "roster/" + row;
        const std::string cell = gradebookCell(grade, roster);
        const std::string mark =
            grade.hasMark ? pointsText(grade.mark) : statusId(grade.report.status);
        newRecord += fmt::format("{}\t{}{}\n", key, hasCells ? cell + "\t" : "", mark);
        if (record.empty()) continue;

        const auto compare = [&](const char* title, const std::string& was,
                                 const std::string& now) {
            std::vector<Concern>& changes = concerns[title];
            if (was != now) changes.push_back({{&grade}, changeText(was, now)});
        };
        // The last run may have had no roster, or been an earlier release's.
        auto last = before.extract(key);
        if (!last) last = before.extract(id);
        if (!last) last = before.extract(row);
        compare(scores, last ? last.mapped().back() : absent, mark);
        if (last && last.mapped().size() == 3 && hasCells)
            compare("Cells of gradebook.csv that changed since the last run", last.mapped()[1],
                    cell);
    }
    for (const auto& [key, was] : before)
        concerns.addEach(scores,
                         {replaceAll(key, "roster/", "") + ": " + changeText(was.back(), absent)});
    return newRecord;
}

}  // namespace nqlab
