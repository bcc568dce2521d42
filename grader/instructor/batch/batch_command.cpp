#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <mutex>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "host/compile/tools.hpp"
#include "host/confine/sandbox.hpp"
#include "host/system/terminal.hpp"
#include "instructor/batch/attention.hpp"
#include "instructor/batch/override_ties.hpp"
#include "instructor/batch/results_folder.hpp"
#include "instructor/batch/scores_csv.hpp"
#include "instructor/batch/seating.hpp"
#include "instructor/batch/state_folder.hpp"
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
    checkOutOfReach(options.path);
    checkOutOfReach(options.out);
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

std::string batchSummary(const std::vector<Mark>& marks, const std::vector<Attention>& attention) {
    const auto count = [&marks](bool (*has)(const Mark&)) {
        return static_cast<std::size_t>(std::count_if(marks.begin(), marks.end(), has));
    };
    const std::size_t regraded = count([](const Mark& mark) { return mark.regraded; });
    std::string text =
        fmt::format("{}: {} graded now, {} unchanged. {} late, {} with an override.\n",
                    counted(marks.size(), "student"), regraded, marks.size() - regraded,
                    count([](const Mark& mark) { return mark.student->late; }),
                    count([](const Mark& mark) { return mark.corrected; }));
    for (const Attention& group : attention) {
        text += fmt::format("\n{}: {}\n", group.title, group.items.size());
        for (const std::string& item : group.items) text += "  " + printableLine(item) + "\n";
    }
    return text + "\n";
}

NamesById namesIn(const std::optional<Roster>& roster) {
    NamesById names;
    if (!roster) return names;
    for (const Seat& seat : roster->seats) names[seat.id] = seat.name;
    return names;
}

}  // namespace

int batchCommand(const Home& home, const BatchOptions& options) {
    const fs::path out = options.out;
    if (isInside(options.path, out) && isInside(out, options.path)) {
        throw UsageError("--out must not be the folder of submissions itself");
    }
    requireConfinement(options);
    const Grader grader(home, CaseSet::withHidden, options.slips);
    if (options.slips == Slips::skip && grader.lab().slipCost) {
        std::fputs("nqlab: with --no-slips, nobody gets the credit that slip_cost promises\n",
                   stderr);
    }
    const Report blank = blankReport(grader.lab());

    // Every input is checked before any grading starts.
    const KeptInput rosterFile(options.roster, out, "roster.csv");
    const KeptInput overridesFile(options.overrides, out, "overrides.csv");
    const fs::path columnFile = stateFolderOf(out) / "column";
    std::optional<Roster> roster;
    if (rosterFile.exists()) roster = readRoster(rosterFile.path());
    const bool sameColumn = options.column.empty() && fs::exists(columnFile);
    const std::string column = sameColumn ? readFile(columnFile) : options.column;
    const std::unique_ptr<Gradebook> gradebook =
        roster ? gradebookFor(*roster, column, blank.maxScore()) : nullptr;
    const Download download = openDownload(options.path, out, namesIn(roster));
    const std::vector<Student> students = seatStudents(download.uploads, roster);
    Overrides overrides;
    if (overridesFile.exists()) {
        overrides =
            readOverrides(overridesFile.path(), overridesFile.wasKept(), blank, students, roster);
    }

    const ResultsFolder results(out, grader);
    OverrideTies ties(out);
    ties.tieToEarlierWork(overrides);
    rosterFile.keep();
    overridesFile.keep();
    if (!column.empty()) updateFile(columnFile, column);
    std::vector<Mark> marks(students.size());
    Progress progress(students.size());
    forEachInParallel(students.size(), options.jobs, [&](std::size_t i) {
        marks[i] = results.settle(students[i], overrides.of(students[i]));
        progress.advance();
    });
    ties.tieToMarkedWork(overrides, marks);

    std::vector<Attention> attention =
        needsALook(marks, download, roster, gradebook.get(), overrides);
    updateFile(out / "scores.csv", scoresCsv(marks, blank));
    updateFile(out / "index.html", results.pages().classPage(marks, blank, attention));
    gradebook ? updateFile(out / "gradebook.csv", gradebook->fill(marks))
              : static_cast<void>(fs::remove(out / "gradebook.csv"));
    const std::vector<std::string> changes = results.takeChanges(marks);
    if (!changes.empty()) attention.push_back({"Scores that changed since the last run", changes});

    std::string text = batchSummary(marks, attention);
    if (roster) text += "Roster:     " + roster->summary() + "\n";
    text += "Class page: " + (out / "index.html").string() +
            "\nScores:     " + (out / "scores.csv").string() + "\n";
    if (gradebook)
        text += "Import:     " + (out / "gradebook.csv").string() + "\n            " +
                gradebook->summary() + "\n";
    print(styleOfOutput().safe(text));
    const bool allScored = std::all_of(marks.begin(), marks.end(), std::mem_fn(&Mark::hasScore));
    return allScored ? exit_status::done : exit_status::graderFault;
}

}  // namespace nqlab
