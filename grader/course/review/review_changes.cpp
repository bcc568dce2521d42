#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "course/review/review.hpp"
#include "course/sheets/gradebook.hpp"

namespace nqlab {
namespace {

std::string recordedMark(const Grade& grade) {
    return grade.hasMark() ? pointsText(grade.mark()) : statusId(grade.result.status);
}

std::string changeText(const std::string& was, const std::string& now) {
    return (was.empty() ? "blank" : was) + " -> " + (now.empty() ? "blank" : now);
}

}  // namespace

std::string marksRecord(const std::vector<Grade>& grades) {
    std::string text;
    for (const Grade& grade : grades)
        text += fileNameFor(grade.student->id) + "\t" + recordedMark(grade) + "\n";
    return text;
}

void reviewChangedMarks(const std::vector<Grade>& grades, const std::string& record,
                        Concerns& concerns) {
    const std::string absent = "not in the class";
    std::map<std::string, std::string> before;
    for (const std::string& line : splitLines(record)) {
        const std::vector<std::string> cells = split(line, '\t');
        before[cells.front()] = cells.back();
    }
    for (const Grade& grade : grades) {
        const auto last = before.extract(fileNameFor(grade.student->id));
        const std::string was = last.empty() ? absent : last.mapped();
        if (was != recordedMark(grade))
            concerns.push_back(
                {Topic::changedScore, {&grade}, changeText(was, recordedMark(grade))});
    }
    for (const auto& [id, was] : before)
        concerns.addEach(Topic::changedScore, {id + ": " + changeText(was, absent)});
}

// A gradebook is itself a roster of its platform.
void reviewChangedCells(const std::vector<Grade>& grades, const Roster& roster,
                        const std::string& gradebook, Concerns& concerns) try {
    const Roster last = readRoster({"the last gradebook.csv", gradebook}, roster.markColumn.title);
    std::map<std::string, std::string> before;
    for (const Person& person : last.people)
        before[person.id] = person.isExcused ? "EX" : person.mark;
    for (const Grade& grade : grades) {
        if (grade.student->person == nullptr) continue;
        const std::string& was = before[grade.student->person->id];
        const std::string now = gradebookCell(grade, roster);
        if (was != now) concerns.push_back({Topic::changedCell, {&grade}, changeText(was, now)});
    }
} catch (const UsageError& error) {
    concerns.addEach(Topic::changedCell, {std::string("They are not known: ") + error.what()});
}

}  // namespace nqlab
