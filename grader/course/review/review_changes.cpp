#include "course/review/review.hpp"
#include "course/sheets/gradebook.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::string recordedMark(const Grade& grade) {
    return grade.hasMark() ? pointsText(grade.mark()) : statusId(grade.result.status);
}

// A gradebook's cell belongs to a row of the roster, whichever upload is matched to that.
constexpr const char* rosterMark = "roster/";

std::string recordKey(const Student& student) {
    return student.person == nullptr ? fileNameFor(student.id)
                                     : rosterMark + fileNameFor(student.person->id);
}

std::string changeText(const std::string& was, const std::string& now) {
    return (was.empty() ? "blank" : was) + " -> " + (now.empty() ? "blank" : now);
}

}  // namespace

// A line has the student's recordKey(), their cell if there is a gradebook, and their mark.
std::string marksRecord(const std::vector<Grade>& grades, const Roster& roster) {
    std::string text;
    for (const Grade& grade : grades) {
        const std::string cell =
            roster.platform == Platform::none ? "" : gradebookCell(grade, roster) + "\t";
        text += recordKey(*grade.student) + "\t" + cell + recordedMark(grade) + "\n";
    }
    return text;
}

void reviewChanges(const std::vector<Grade>& grades, const Roster& roster,
                   const std::string& record, Concerns& concerns) {
    const std::string absent = "not in the class";
    std::map<std::string, std::vector<std::string>> before;
    for (const std::string& line : splitLines(record))
        before[split(line, '\t').front()] = split(line, '\t');
    for (const Grade& grade : grades) {
        const auto compare = [&](Topic topic, const std::string& was, const std::string& now) {
            if (was != now) concerns.push_back({topic, {&grade}, changeText(was, now)});
        };
        // The last run may have had no roster, or been an earlier release's.
        auto last = before.extract(recordKey(*grade.student));
        if (!last) last = before.extract(fileNameFor(grade.student->id));
        if (!last && grade.student->person != nullptr)
            last = before.extract(fileNameFor(grade.student->person->id));
        compare(Topic::changedScore, last ? last.mapped().back() : absent, recordedMark(grade));
        if (last && last.mapped().size() == 3 && roster.platform != Platform::none)
            compare(Topic::changedCell, last.mapped()[1], gradebookCell(grade, roster));
    }
    for (const auto& [id, was] : before)
        concerns.addEach(Topic::changedScore,
                         {replaceAll(id, rosterMark, "") + ": " + changeText(was.back(), absent)});
}

}  // namespace nqlab
