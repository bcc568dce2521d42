#include <fmt/format.h>

#include "course/batch/batch_inputs.hpp"
#include "course/batch/grade_class.hpp"
#include "course/batch/top_entries.hpp"
#include "course/sheets/class_tables.hpp"
#include "course/sheets/gradebook.hpp"
#include "course/timeline/progress.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/skeleton.hpp"
#include "hosts/linux/compile/tools.hpp"
#include "hosts/linux/confine/sandbox.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

void requireConfinement(const BatchOptions& options) {
    if (const std::string missing = join(missingLayers(), "\nand no "); !missing.empty()) {
        if (!options.unconfined) {
            throw GraderError(
                "this system has no " + missing +
                ",\nso submissions would run with your rights. Grade on Linux 5.13 "
                "or later, or in the\ncontainer (docs/container.md). That page also says what "
                "still confines the code\nif you pass --unconfined.");
        }
        tellUser("going on, though this system has no " + missing);
    }
    requireHiddenFromCompiler(options.path);
    requireHiddenFromCompiler(options.out);
}

std::string codeHashIn(const fs::path& folder) {
    const fs::path file = folder / sourceName;
    return canRead(file) ? codeHash(decodeSource(readFile(file)).text) : "none";
}

std::string countsSummary(const Grades& grades) {
    const auto fresh = std::ranges::count_if(grades, &Grade::isNew);
    const auto unknown = std::ranges::count(grades, Lateness::unknown, &Grade::lateness);
    return fmt::format("{}: {} graded now, {} unchanged. {} late{}, {} with an override.\n",
                       counted(grades.size(), "student"), fresh, std::ssize(grades) - fresh,
                       std::ranges::count(grades, Lateness::yes, &Grade::lateness),
                       unknown == 0 ? "" : fmt::format(" and {} not known", unknown),
                       std::ranges::count_if(grades, &Grade::isCorrected));
}

std::string listsSummary(const ConcernLists& lists) {
    std::string text;
    for (const auto& [title, items] : lists) {
        if (!items.empty()) text += fmt::format("\n{}: {}\n", title, items.size());
        for (const auto& [about, detail] : items) {
            std::vector<std::string> names;
            for (const Grade* each : about) names.push_back(displayName(*each->student));
            text += "  " + printableLine(joinFilled({join(names, ", "), detail}, ": ")) + "\n";
        }
    }
    return text;
}

// What was written to `out`, and what to do with it.
std::string filesSummary(const Course& course, const fs::path& out, bool isSheetEdited) {
    std::string text = "\n";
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
    if (course.given.timeline) say("Timeline:", out / "timeline.csv");
    if (course.given.interviews) {
        say("Interviews:", (out / "interviews.html").string() + " (it has the answers)");
        if (course.scheme.manualItems.empty())
            say("", R"(To give points for them, put "manual": {"oral": 100} in lab.json.)");
    }
    say("To mark in:", out / "marking.html");
    say("To fill in:", (out / "marking.csv").string() +
                           (isSheetEdited ? " (it has been edited, and was left alone)" : ""));
    if (fs::exists(out / "gradebook.csv")) say("Import:", out / "gradebook.csv");
    say("", gradebookSummary(course));
    const bool hasReturns = fs::exists(out / "return.zip");
    if (hasReturns) say("Return:", out / "return.zip");
    if (!course.roster.worksheet) return text;
    constexpr const char* order =
        "Upload the worksheet, gradebook.csv, first, and return.zip second. The zip makes Moodle "
        "count each grade as changed, and it then skips those rows of a worksheet.";
    constexpr const char* advice =
        "To regrade, give a fresh worksheet as --roster, or tick \"Allow updating records that "
        "have been modified more recently\" in Moodle. With marking workflow on, students see no "
        "mark until you release it.";
    return text + (hasReturns ? "\n" + wrap(order) + "\n\n" : "\n") + wrap(advice) + "\n";
}

}  // namespace

int batchCommand(const BatchOptions& options) {
    const fs::path out = options.out;
    if (isInside(options.path, out) && isInside(out, options.path))
        throw UsageError("--out must not be the folder of submissions itself");
    requireConfinement(options);
    const Grader grader(CaseSet::withHidden, options.slips, loadLab(), Workload::wholeClass);

    // Read everything before anything is written.
    SavedState state = readState(out);
    FilesSeen seen{.reference = codeHashIn(labPaths().lab / "reference")};
    if (const fs::path steps = labPaths().lab / "reference/steps"; canRead(steps)) {
        for (const fs::path& step : listFolder(steps)) seen.steps.insert(codeHashIn(step));
    }
    const CourseInputs inputs = readInputs(options, state, seen);
    const OpenDownload download = openDownload(options.path, out);
    seen.leadOutside = download.leadOutside;
    Course course(schemeOf(grader.lab()), inputs, download.entries);
    if (course.download.uploads.empty())
        throw UsageError("there are no submissions in " + options.path);

    ResultsFolder results(out, grader, course);
    tieToEarlierWork(course.overrides, state.ties);
    writeState(state);
    const Grades grades = gradeClass(course, grader, results, options.jobs);
    for (const Grade& grade : grades) tieToMarkedWork(grade, state.ties);
    updateFile(state.tiesFile, toJson(state.ties));
    results.writeReturnZip();

    const std::optional<std::string> sheet = readIfThere(out / "marking.csv");
    const bool isSheetEdited = sheet && !isBlankMarkingSheet(*sheet);
    const auto isSheet = [&](const TableFile& each) {
        return textHash(each.bytes) == textHash(*sheet);
    };
    if (!isSheetEdited) {
        results.write("marking.csv", markingCsv(grades));
    } else if (!anyOf(inputs.overrides, isSheet)) {
        seen.unusedSheet = out / "marking.csv";
    }
    const ConcernLists concerns = reviewClass(grades, course, seen);
    results.write("scores.csv", scoresCsv(grades, course.roster));
    results.write("gradebook.csv", gradebookCsv(grades, course));
    results.write("index.html", results.pages.classPage(grades, concerns));
    results.write("marking.html", results.pages.markingPage(grades));
    if (course.given.timeline) results.write("timeline.csv", timelineCsv(grades));
    if (course.given.interviews)
        results.write("interviews.html", results.pages.interviewsPage(grades));

    // Only the summary says what has changed, so that an unchanged rerun writes the same page.
    const fs::path record = out / stateFolder / "last-scores";
    Concerns changes;
    updateFile(record,
               reviewChanges(grades, course.roster, readIfThere(record).value_or(""), changes));
    print(styleOfOutput().safe(countsSummary(grades) +
                               (course.given.timeline ? listsSummary(whoNeedsHelp(grades)) : "") +
                               listsSummary(concerns) + listsSummary(changes.lists()) +
                               filesSummary(course, out, isSheetEdited)));
    for (const Grade& grade : grades) {
        if (!grade.report.hasScore()) return exit_status::graderError;
    }
    return exit_status::done;
}

}  // namespace nqlab
