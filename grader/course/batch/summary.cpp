#include "course/batch/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/sheets/gradebook.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

constexpr const char* moodleOrder =
    "Upload the worksheet, gradebook.csv, first, and return.zip second. The zip makes Moodle count "
    "each grade as changed, and it then skips those rows of a worksheet.";

constexpr const char* moodleAdvice =
    "To regrade, give a fresh worksheet as --roster, or tick \"Allow updating records that have "
    "been modified more recently\" in Moodle. With marking workflow on, students see no mark until "
    "you release it.";

}  // namespace

std::string summaryOf(const std::vector<Grade>& grades, const std::vector<ConcernList>& lists) {
    const auto isNew = [](const Grade& grade) { return grade.result.isNew; };
    const auto unknown = std::ranges::count(grades, Lateness::unknown, &Grade::lateness);
    std::string text =
        fmt::format("{}: {} graded now, {} unchanged. {} late{}, {} with an override.\n",
                    counted(grades.size(), "student"), std::ranges::count_if(grades, isNew),
                    std::ranges::count_if(grades, std::not_fn(isNew)),
                    std::ranges::count(grades, Lateness::yes, &Grade::lateness),
                    unknown == 0 ? "" : fmt::format(" and {} not known", unknown),
                    std::ranges::count_if(grades, &Grade::isCorrected));
    for (const ConcernList& list : lists) {
        if (list.items.empty()) continue;
        text += fmt::format("\n{}: {}\n", list.title, list.items.size());
        for (const Concern& item : list.items) text += "  " + printableLine(item.text()) + "\n";
    }
    return text + "\n";
}

std::string filesSummary(const Course& course, const Extras& extras, const fs::path& out,
                         bool hasNewSheet, bool hasReturns) {
    std::string text;
    const auto say = [&text](const char* label, const std::string& what) {
        if (!what.empty()) text += fmt::format("{:<12}{}\n", label, what);
    };
    say("Graded:", course.deadlines.summary());
    if (const Deadline& deadline = course.deadlines.usual; deadline.due && deadline.lateRule) {
        say("Late work:",
            fmt::format("{} off for each day begun, until {}", deadline.lateRule->perDay,
                        deadline.due->daysLater(deadline.lateRule->days).text()));
        say("", "A course system may deduct as well: turn its late policy off.");
    }
    if (course.roster.isGiven()) say("Roster:", course.roster.summary());
    say("Class page:", out / "index.html");
    say("Scores:", out / "scores.csv");
    if (extras.timeline) say("Timeline:", out / "timeline.csv");
    if (extras.interviews)
        say("Interviews:", (out / "interviews.html").string() + " (it has the answers)");
    if (extras.interviews && course.scheme.manualItems.empty())
        say("", R"(To give points for them, put "manual": {"oral": 10} in lab.json.)");
    say("To mark in:", out / "marking.html");
    say("To fill in:", (out / "marking.csv").string() +
                           (hasNewSheet ? "" : " (it has been edited, and was left alone)"));
    if (course.roster.platform != Platform::none) {
        say("Import:", out / "gradebook.csv");
        say("", gradebookSummary(course.roster, course.scheme));
    }
    if (hasReturns) say("Return:", out / "return.zip");
    if (course.roster.worksheet && hasReturns) text += "\n" + wrap(moodleOrder) + "\n";
    if (course.roster.worksheet) text += "\n" + wrap(moodleAdvice) + "\n";
    return text;
}

}  // namespace nqlab
