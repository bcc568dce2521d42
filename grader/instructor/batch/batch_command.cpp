#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/encoding.hpp"
#include "course/review/review.hpp"
#include "course/sheets/class_tables.hpp"
#include "course/sheets/gradebook.hpp"
#include "host/compile/tools.hpp"
#include "host/confine/sandbox.hpp"
#include "host/system/terminal.hpp"
#include "instructor/batch/batch_inputs.hpp"
#include "instructor/batch/grade_class.hpp"
#include "instructor/batch/state_folder.hpp"
#include "instructor/batch/summary.hpp"
#include "instructor/batch/top_entries.hpp"

namespace nqlab {
namespace {

void requireConfinement(const BatchOptions& options) {
    const std::vector<std::string> missing = missingLayers();
    const std::string lack = "this system has no " + join(missing, "\nand no ");
    if (!missing.empty() && !options.unconfined) {
        throw GraderError(lack +
                          ",\nso submissions would run with your rights. Grade on Linux 5.13 "
                          "or later, or\npass --unconfined on a machine that you can throw away.");
    }
    if (!missing.empty()) tellInstructor("going on, though " + lack);
    requireHiddenFromCompiler(options.path);
    requireHiddenFromCompiler(options.out);
}

std::string codeHashIn(const fs::path& folder) {
    const std::optional<std::string> source = readIfThere(folder / labNames().source);
    return source ? codeHash(decodeSource(*source).text) : "none";
}

KnownCode knownCodeOf(const LabPaths& paths) {
    KnownCode known{codeHashIn(paths.lab / "reference")};
    if (const fs::path folder = paths.lab / "reference/steps"; fs::is_directory(folder)) {
        for (const fs::path& step : listFolder(folder)) known.steps.insert(codeHashIn(step));
    }
    return known;
}

void reviewEditedSheet(const fs::path& sheet, const std::vector<TableFile>& overrides,
                       Concerns& concerns) {
    const bool isGiven = std::ranges::count(overrides, readFile(sheet), &TableFile::bytes) > 0;
    if (!isGiven) concerns.addEach(Topic::unusedMarkingSheet, {sheet});
}

}  // namespace

int batchCommand(const LabPaths& paths, const BatchOptions& options) {
    if (isInside(options.path, options.out) && isInside(options.out, options.path))
        throw UsageError("--out must not be the folder of submissions itself");
    requireConfinement(options);
    const Grader grader(paths, CaseSet::withHidden, options.slips, loadLab(paths),
                        Workload::wholeClass);
    if (!grader.findsSlips() && grader.lab().slipCost)
        tellInstructor("with --no-slips, nobody gets the credit that slip_cost promises");

    // Read everything before anything is written.
    SavedOptions saved(options.out);
    CourseInputs inputs = readInputs(options, saved);
    OpenDownload download = openDownload(options.path, options.out);
    inputs.download = std::move(download.entries);
    const Course course(schemeOf(grader.lab()), inputs);
    inputs.download.clear();
    if (course.download.uploads.empty())
        throw UsageError("there are no submissions in " + options.path);

    const ResultsFolder results(options.out, grader);
    OverrideTies ties = results.readTies();
    const Overrides overrides = ties.tieToEarlierWork(course.overrides);
    results.writeTies(ties);
    saved.keep();
    const auto [grades, returned] = gradeClass(course, overrides, grader, results,
                                               codeHashIn(paths.root / "student"), options.jobs);
    for (const Grade& grade : grades) ties.tieToMarkedWork(grade);
    results.writeTies(ties);

    Concerns concerns = saved.concerns;
    concerns.addEach(Topic::nobodysFile, download.leadOutside);
    reviewClass(grades, course, concerns);
    reviewIdenticalWork(grades, knownCodeOf(paths), concerns);
    results.writeReturnZip(returned);
    const bool hasNewSheet = results.writeMarkingSheet(markingCsv(grades, course.scheme));
    if (!hasNewSheet) reviewEditedSheet(results.path / "marking.csv", inputs.overrides, concerns);
    updateFile(results.path / "scores.csv", scoresCsv(grades, course));
    updateFile(results.path / "index.html",
               results.pages.classPage(grades, course, listsOf(concerns)));
    if (course.roster.platform == Platform::none) {
        fs::remove(results.path / "gradebook.csv");
    } else {
        updateFile(results.path / "gradebook.csv",
                   gradebookCsv(grades, course.roster, course.scheme));
    }

    // Only the summary says what has changed, so that an unchanged rerun writes the same page.
    const fs::path record = results.state / "last-scores";
    if (const auto last = readIfThere(record))
        reviewChanges(grades, course.roster, *last, concerns);
    updateFile(record, marksRecord(grades, course.roster));

    print(styleOfOutput().safe(summaryOf(grades, listsOf(concerns)) +
                               filesSummary(course, results.path, hasNewSheet, !returned.empty())));
    return std::ranges::all_of(grades, &Grade::hasScore) ? exit_status::done
                                                         : exit_status::graderError;
}

}  // namespace nqlab
