#include <fmt/format.h>

#include <algorithm>

#include "course/batch/batch_inputs.hpp"
#include "course/batch/grade_class.hpp"
#include "course/batch/summary.hpp"
#include "course/batch/top_entries.hpp"
#include "course/review/review.hpp"
#include "course/sheets/class_tables.hpp"
#include "course/sheets/gradebook.hpp"
#include "course/store/state_folder.hpp"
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
    const std::vector<std::string> missing = missingLayers();
    const std::string lack = "this system has no " + join(missing, "\nand no ");
    if (!missing.empty() && !options.unconfined) {
        throw GraderError(
            lack +
            ",\nso submissions would run with your rights. Grade on Linux 5.13 "
            "or later, or in the\ncontainer (docs/container.md). That page also says what "
            "still confines the code\nif you pass --unconfined.");
    }
    if (!missing.empty()) tellInstructor("going on, though " + lack);
    requireHiddenFromCompiler(options.path);
    requireHiddenFromCompiler(options.out);
}

std::string codeHashIn(const fs::path& folder) {
    const fs::path file = folder / sourceName;
    return canRead(file) ? codeHash(decodeSource(readFile(file)).text) : "none";
}

Skeleton skeletonOf(const LabPaths& paths) {
    Skeleton skeleton{.files = {}, .code = codeHashIn(paths.lab / "student")};
    for (const std::string& name : {sourceName, headerName})
        skeleton.files[name] = decodeSource(readFile(paths.lab / "student" / name)).text;
    return skeleton;
}

KnownCode knownCodeOf(const LabPaths& paths) {
    KnownCode known{codeHashIn(paths.lab / "reference")};
    if (const fs::path folder = paths.lab / "reference/steps"; canRead(folder)) {
        for (const fs::path& step : listFolder(folder)) known.steps.insert(codeHashIn(step));
    }
    return known;
}

void reviewEditedSheet(const fs::path& sheet, const std::vector<TableFile>& overrides,
                       Concerns& concerns) {
    const bool isGiven = std::ranges::any_of(overrides, [&](const TableFile& each) {
        return textHash(each.bytes) == textHash(readFile(sheet));
    });
    if (!isGiven) concerns.addEach(Topic::unusedMarkingSheet, {sheet});
}

void writeClassFiles(const ResultsFolder& results, const GradedClass& graded, const Course& course,
                     const Extras& extras, const Concerns& concerns) {
    const fs::path& out = results.path;
    updateFile(out / "scores.csv", scoresCsv(graded.grades, course));
    if (course.roster.platform == Platform::none) {
        fs::remove(out / "gradebook.csv");
    } else {
        updateFile(out / "gradebook.csv",
                   gradebookCsv(graded.grades, course.roster, course.scheme));
    }
    updateFile(out / "index.html",
               results.pages.classPage(graded, course, extras, listsOf(concerns)));
    updateFile(out / "marking.html", results.pages.markingPage(graded, course.scheme));
    if (extras.timeline) updateFile(out / "timeline.csv", timelineCsv(graded.grades));
    if (extras.interviews)
        updateFile(out / "interviews.html", results.pages.interviewsPage(graded));
}

}  // namespace

int batchCommand(const LabPaths& paths, const BatchOptions& options) {
    if (isInside(options.path, options.out) && isInside(options.out, options.path))
        throw UsageError("--out must not be the folder of submissions itself");
    requireConfinement(options);
    const Grader grader(paths, CaseSet::withHidden, options.slips, loadLab(paths),
                        Workload::wholeClass);

    // Read everything before anything is written.
    SavedState state = readState(options.out);
    Concerns concerns;
    CourseInputs inputs = readInputs(options, state, concerns);
    const Extras extras = readExtras(options, inputs.deadline, state);
    OpenDownload download = openDownload(options.path, options.out);
    inputs.download = std::move(download.entries);
    const Course course(schemeOf(grader.lab()), inputs);
    inputs.download.clear();
    if (course.download.uploads.empty())
        throw UsageError("there are no submissions in " + options.path);

    const ResultsFolder results(options.out, grader);
    const Overrides overrides = state.ties.tieToEarlierWork(course.overrides);
    writeState(options.out, state);
    results.removeMarkdownOfOthers(course.list.students);
    const GradedClass graded =
        gradeClass({course, overrides, grader, results, skeletonOf(paths), extras, options.jobs});
    const std::vector<Grade>& grades = graded.grades;
    for (const Grade& grade : grades) state.ties.tieToMarkedWork(grade);
    writeTies(options.out, state.ties);

    concerns.addEach(Topic::nobodysFile, download.leadOutside);
    reviewClass(grades, course, concerns);
    reviewIdenticalWork(grades, knownCodeOf(paths), concerns);
    results.writeReturnZip(graded.returned);
    const bool hasNewSheet = results.writeMarkingSheet(markingCsv(grades, course.scheme));
    if (!hasNewSheet) reviewEditedSheet(results.path / "marking.csv", inputs.overrides, concerns);
    writeClassFiles(results, graded, course, extras, concerns);

    // Only the summary says what has changed, so that an unchanged rerun writes the same page.
    const fs::path record = results.state / "last-scores";
    if (const auto last = readIfThere(record))
        reviewChanges(grades, course.roster, *last, concerns);
    updateFile(record, marksRecord(grades, course.roster));

    std::vector<ConcernList> lists;
    if (extras.timeline) lists = whoNeedsHelp(grades);
    std::ranges::copy(listsOf(concerns), std::back_inserter(lists));
    print(styleOfOutput().safe(summaryOf(grades, lists) + filesSummary(course, extras, results.path,
                                                                       hasNewSheet,
                                                                       !graded.returned.empty())));
    return std::ranges::all_of(grades, &Grade::hasScore) ? exit_status::done
                                                         : exit_status::graderError;
}

}  // namespace nqlab
