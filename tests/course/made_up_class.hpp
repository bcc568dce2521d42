// Makes a Course from names and tables in memory.
#pragma once

#include "course/course.hpp"
#include "course/marks/grade.hpp"
#include "engine/base/dice.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {

using Names = std::vector<std::string>;

struct MadeUpClass {
    Names download = {};  // a folder's name ends in a slash
    std::string roster;
    std::string groups;
    Names overrides = {};
    std::string extensions;
    int firstExercisePoints = 30;

    Course read() const {
        const auto table = [](const char* name, const std::string& text) {
            return text.empty() ? std::nullopt : std::optional(TableFile{name, text});
        };
        CourseInputs inputs{.roster = table("roster.csv", roster),
                            .groups = table("groups.csv", groups),
                            .deadline = {Deadline::Version::lastCommit,
                                         parseTimestamp("2026-10-30", {"America/New_York"})},
                            .extensions = table("extensions.csv", extensions)};
        for (const std::string& text : overrides) inputs.overrides.push_back({"o.csv", text});
        TopEntries entries;
        for (const std::string& name : download) {
            const bool isFolder = name.ends_with("/");
            entries[split(name, '/').front()] = {isFolder,
                                                 {fileInMemory(isFolder ? "a.cpp" : "", "")}};
        }
        const Scheme scheme{
            .exercises = {{ItemKind::exercise, "1-first", "The First One", firstExercisePoints},
                          {ItemKind::exercise, "2-second", "Second", 60}},
            .manualItems = {{ItemKind::manual, "style", "style", 10}},
            .maxScore = firstExercisePoints + 60,
            .maxMark = firstExercisePoints + 70};
        return {scheme, inputs, entries};
    }
};

inline const std::string overridesHeader = "id,exercise,points,reason\n";

// A class of one, with these rows of overrides.
inline MadeUpClass alWith(const std::string& rows) {
    return {.download = {"al/"}, .overrides = {overridesHeader + rows}};
}

inline const Report thirtyPoints{
    .exercises = {{"1-first", "The First One", {{"A", true, 10}, {"B", false, 20}}},
                  {"2-second", "Second", {{"C", true, 20}, {"D", false, 40}}}}};

// A student's grade, with their overrides, for the work with this hash.
inline Grade gradeOf(const Course& course, const std::string& id,
                     const std::string& hash = "aaaaaaaa", const Report& report = thirtyPoints) {
    const Student* student = course.list.find(id).at(0);
    const Team& team = course.list.teamOf(*student);
    Grade grade{.scheme = &course.scheme,
                .student = student,
                .team = &team,
                .work = team.allWork().at(0),
                .report = report,
                .hash = {hash},
                .isBlank = false};
    grade.workOutMark(course.overrides.byStudent.at(student));
    return grade;
}

// What a UsageError says about the class, or "".
inline std::string complaintAbout(const MadeUpClass& made) try {
    static_cast<void>(made.read());
    return "";
} catch (const UsageError& error) {
    return error.what();
}

template <class Item>
void shuffle(std::vector<Item>& items, Dice& dice) {
    for (std::size_t i = items.size(); i > 1; i--) std::swap(items[i - 1], items[dice.roll(i)]);
}

// The table with its rows, but not its header, in another order.
inline std::string shuffled(const std::string& table, Dice& dice) {
    if (table.empty()) return "";
    Names rows = splitLines(table.substr(table.find('\n') + 1));
    shuffle(rows, dice);
    return table.substr(0, table.find('\n') + 1) + join(rows, "\n") + "\n";
}

}  // namespace nqlab
