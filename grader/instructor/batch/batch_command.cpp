#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <mutex>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "host/compile/tools.hpp"
#include "host/confine/sandbox.hpp"
#include "host/system/terminal.hpp"
#include "instructor/batch/course.hpp"
#include "instructor/batch/output/marking_sheet.hpp"
#include "instructor/batch/output/returns.hpp"
#include "instructor/batch/output/scores_csv.hpp"
#include "instructor/batch/overrides/override_ties.hpp"
#include "instructor/batch/results_folder.hpp"
#include "instructor/commands.hpp"
#include "instructor/parallel.hpp"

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
    if (!missing.empty()) std::fputs(("nqlab: going on, though " + lack + "\n").c_str(), stderr);
    requireHiddenFromCompiler(options.path);
    requireHiddenFromCompiler(options.out);
}

// One line that is redrawn on a terminal; otherwise a line for each tenth.
class Progress {
public:
    explicit Progress(std::size_t total) : total(total), live(isatty(STDERR_FILENO) == 1) {}

    void advance() {
        const std::lock_guard<std::mutex> guard(mutex);
        done++;
        if (!live && 10 * done / total == 10 * (done - 1) / total) return;
        const std::string line = fmt::format("{}Grading: {} of {}{}", live ? "\r" : "", done, total,
                                             live && done < total ? "" : "\n");
        std::fputs(line.c_str(), stderr);
    }

private:
    std::mutex mutex;
    std::size_t total;
    std::size_t done = 0;
    bool live;
};

std::string batchSummary(const std::vector<Mark>& marks,
                         const std::vector<ReviewList>& reviewLists) {
    const auto count = [&marks](bool (*has)(const Mark&)) {
        return static_cast<std::size_t>(std::count_if(marks.begin(), marks.end(), has));
    };
    const std::size_t regraded = count([](const Mark& mark) { return mark.regraded; });
    std::string text =
        fmt::format("{}: {} graded now, {} unchanged. {} late, {} with an override.\n",
                    counted(marks.size(), "student"), regraded, marks.size() - regraded,
                    count([](const Mark& mark) { return mark.isLate(); }),
                    count([](const Mark& mark) { return mark.corrected; }));
    for (const ReviewList& group : reviewLists) {
        text += fmt::format("\n{}: {}\n", group.title, group.items.size());
        for (const ReviewList::Item& item : group.items)
            text += "  " + printableLine(item.text()) + "\n";
    }
    return text + "\n";
}

std::vector<std::string> factsFor(const Course& course, const Lab& lab) {
    std::vector<std::string> facts;
    if (const std::string graded = course.deadlines.summary(); !graded.empty())
        facts.push_back("Graded: " + graded + ".");
    facts.push_back(course.gradebook
                        ? fmt::format("Marks here are out of {}. gradebook.csv is scaled {}.",
                                      maxMarkOf(lab), course.gradebook->summary())
                        : "There is no gradebook.csv, which needs a Canvas or Moodle roster.");
    return facts;
}

}  // namespace

int batchCommand(const LabPaths& paths, const BatchOptions& options) {
    const fs::path out = options.out;
    if (isInside(options.path, out) && isInside(out, options.path)) {
        throw UsageError("--out must not be the folder of submissions itself");
    }
    requireConfinement(options);
    const Grader grader(paths, CaseSet::withHidden, options.slips);
    if (options.slips == SlipSearch::off && grader.lab().slipCost) {
        std::fputs("nqlab: with --no-slips, nobody gets the credit that slip_cost promises\n",
                   stderr);
    }
    const Lab& lab = grader.lab();
    Course course(options, grader);

    const ResultsFolder results(out, grader);
    OverrideTies ties(out);
    ties.tieToEarlierWork(course.overrides);
    course.savedOptions.keep();
    std::vector<Mark> marks(course.students.size());
    Progress progress(marks.size());
    forEachInParallel(marks.size(), options.jobs, [&](std::size_t i) {
        const Student& student = course.students[i];
        marks[i] = results.gradeAndWrite(student, course.deadlines.of(student),
                                         course.overrides.of(student));
        progress.advance();
    });
    ties.tieToMarkedWork(course.overrides, marks);

    const bool hasReturns = writeReturnZip(marks, out / "return.zip");
    const bool hasNewSheet = writeMarkingSheet(marks, lab, out);
    std::vector<ReviewList> reviewLists = needsALook(marks, course, paths);
    updateFile(out / "scores.csv", scoresCsv(marks, lab));
    updateFile(out / "index.html",
               results.pages().classPage(marks, reviewLists, factsFor(course, lab)));
    if (course.gradebook) {
        updateFile(out / "gradebook.csv", course.gradebook->fill(marks));
    } else {
        fs::remove(out / "gradebook.csv");
    }
    const std::vector<std::string> changes = results.takeChanges(marks);
    if (!changes.empty())
        reviewLists.push_back(reviewListOf("Scores that changed since the last run", changes));

    std::string text = batchSummary(marks, reviewLists);
    const auto say = [&text](const char* label, const std::string& what) {
        if (!what.empty()) text += fmt::format("{:<12}{}\n", label, what);
    };
    say("Graded:", course.deadlines.summary());
    if (course.roster) say("Roster:", course.roster->summary());
    say("Class page:", out / "index.html");
    say("Scores:", out / "scores.csv");
    say("To fill in:", (out / "marking.csv").string() +
                           (hasNewSheet ? "" : " (it has been edited, and was left alone)"));
    if (hasReturns) say("Return:", out / "return.zip");
    if (course.gradebook) {
        say("Import:", out / "gradebook.csv");
        say("", course.gradebook->summary());
    }
    print(styleOfOutput().safe(text));
    const bool allScored = std::all_of(marks.begin(), marks.end(), std::mem_fn(&Mark::hasScore));
    return allScored ? exit_status::done : exit_status::graderError;
}

}  // namespace nqlab
