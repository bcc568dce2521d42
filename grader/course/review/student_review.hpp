// The concerns about one student, for review_class.cpp. Each part mentions all of its lists for
// every student, which keeps those in order.
#pragma once

#include <fmt/format.h>

#include "course/review/concern.hpp"
#include "course/sheets/gradebook.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/text.hpp"

namespace nqlab {

struct StudentReview {
    const Grade& grade;
    Concerns& concerns;
    bool checksOwner;

    const Student& student = *grade.student;
    const Person person = student.person == nullptr ? Person{} : *student.person;
    const History& history = grade.history;

    static constexpr const char* unusedOverride = "Not used from the overrides";

    void addIf(bool holds, const std::string& title, const std::string& detail = "") const {
        std::vector<Concern>& items = concerns[title];
        if (holds) items.push_back({{&grade}, detail});
    }

    void addIfAny(const char* title, const std::string& detail, bool holds = true) const {
        addIf(holds && !detail.empty(), title, detail);
    }

    void ofOwner() const {
        addIfAny("Unsure whose work it is (no mark is passed on)", student.doubt,
                 student.isInDoubt());
        addIfAny("Marked, but check whose work it is", student.doubt, !student.isInDoubt());
        addIfAny("In a group whose work is not one upload", grade.doubt, !grade.team->name.empty());
    }

    void ofRosterRow() const {
        addIf(student.standing == Standing::unmatched && !student.isInDoubt(),
              "Match nobody on the roster");
        addIf(grade.sentNothing() && !grade.hasMark && student.isCounted() && !person.reopened,
              "Sent nothing (no mark)");
        addIf(person.reopened && grade.isBlank,
              "Have a reopened attempt in Moodle, so the download lacks their earlier work");
    }

    void ofWork() const {
        const Report& report = grade.report;
        const Submission sent = grade.submission.value_or(Submission{});
        const bool isZero = grade.hasMark && grade.mark == 0;
        const std::string mark = grade.hasMark && !isZero ? "marked " + pointsText(grade.mark) : "";
        const std::string problem =
            joinFilled({mark, printableLine(report.refusal.happened)}, ". ");
        // An exercise that was marked by hand shows that someone has looked at this work already.
        const bool needsLook =
            !grade.sentNothing() && !grade.hasExerciseByHand && !student.needsNoMark();
        const auto addUngraded = [&](Status status, const std::string& title,
                                     const std::string& detail) {
            const bool holds = needsLook && report.status == status;
            addIf(holds && isZero, title + " (marked 0)", detail);
            addIf(holds && !grade.hasMark, title + " (no mark)", detail);
            addIf(holds && !mark.empty(), title + ", but has a mark", detail);
        };
        addIf(!report.hasScore(), "Could not be graded (no mark)", problem);
        addUngraded(Status::noSubmission, "Sent no code", problem);
        addUngraded(Status::rejected, "Rejected", problem);
        addUngraded(Status::compileError, "Does not compile", mark);
        addIf(needsLook && sent.lacksHeader && report.status == Status::compileError,
              "Seem to have changed the header, and not sent it",
              report.slip && !report.slip->forgiven.empty()
                  ? "mended, it scores " + pointsText(report.slip->forgiven.front().score())
                  : "");
        addIfAny("Sent the skeleton, and perhaps work that cannot be read", sent.unreadable,
                 needsLook);
        const char* const otherVersion = "Sent another version beside the one that was graded";
        addIfAny(otherVersion, grade.doubt, checksOwner && grade.team->name.empty());
        addIfAny(otherVersion, sent.passedOver);
        addIfAny("Marked on work that you added; take it out if they have sent newer",
                 grade.sentNothing() ? "" : grade.work->replacement());
        addIf(person.draft && !grade.sentNothing(),
              "Left a draft in Moodle and never submitted it (marked all the same)");
    }

    void ofHistory() const {
        const bool isLate = history.isMarkedLate();
        std::vector<std::string> better = history.better;
        if (const std::optional<LateWork>& late = history.lateWork) {
            if (isLate && late->inTime > grade.earned)
                better.push_back("the work in time would earn " + pointsText(*late->inTime));
            if (!isLate && late->lessPenalty() > grade.earnedWithTotals)
                better.push_back("late work would earn " + pointsText(late->lessPenalty()));
        }
        const std::string scored = "scored " + pointsText(grade.score);
        const std::string penalty = pointsText(history.penalty());
        addIf(!better.empty(), "Have better work than the version that was graded",
              scored + (isLate ? " less " + penalty + " for lateness" : "") + ", but " +
                  join(better, "; "));
        addIf(isLate,
              "Marked on late work; make sure that your course system does not deduct as well",
              penalty + " off for " + daysText(history.daysCharged()));
        addIf(!history.later.empty(), "Did better after the deadline",
              (grade.hasMark ? scored : "had no work") + (isLate ? " late" : " in time") +
                  ", and " + history.later);
        addIfAny(
            "Have work that is dated in time, but was pushed after the deadline (it counts as "
            "late)",
            history.backdated);
        addIfAny("Have a history that cannot be relied on", history.trouble);
        addIf(!history.trouble.starts_with(grade.timeline.trouble),
              "Have a timeline that is not whole (it costs no mark)", grade.timeline.trouble);
    }

    void ofOverrides() const {
        const auto cited = [](const Override& each) {
            return each.summary() + " (" + each.place + ")";
        };
        std::string withheld;
        for (const Override& each : grade.withheld)
            withheld = joinFilled({withheld, cited(each)}, ", ");
        addIf(!withheld.empty() && !grade.hash.hash.empty(),
              "Have an override that was made for other work (not applied)",
              fmt::format("{}; to confirm, put {:.12} in a column source_sha256", withheld,
                          grade.hash.hash));
        std::vector<Concern>& otherMaximum =
            concerns["Have an override whose item is now worth other points (applied as it is)"];
        std::vector<std::string> totals;
        std::set<std::string> files;
        for (const Override& each : grade.overrides) {
            if (each.madeOutOf && each.madeOutOf != each.outOf) {
                otherMaximum.push_back({{&grade},
                                        fmt::format("{0} was out of {1}, and is now out of {2}; to "
                                                    "confirm, put {2} in a column out_of",
                                                    cited(each), *each.madeOutOf, each.outOf)});
            }
            if (each.kind != ItemKind::total) continue;
            totals.push_back(cited(each));
            files.insert(each.place.substr(0, each.place.rfind(',')));
        }
        addIf(files.size() > 1, "Have changes to the total from several files, which add up",
              join(totals, ", "));
        addIf(grade.sentNothing() && grade.hasMark,
              "Sent nothing, so the mark is only the override");
        addIf(grade.isCapped, "Have adjustments that would pass the least or the most mark",
              "it stops at " + pointsText(grade.mark));
    }

    void ofLineComments() const {
        for (const Override& each : grade.overrides) {
            bool isShown = each.code.line == 0;
            for (const TextFile& file : filesOf(grade.submission)) {
                if (file.path == each.code.file)
                    isShown = each.code.line <= std::ssize(splitLines(file.bytes));
            }
            addIf(!isShown, unusedOverride,
                  each.place + ": their feedback shows no " + each.lineText() +
                      ", so the comment is only listed");
        }
    }

    void ofImport(const Roster& roster) const {
        const std::string& old = person.mark;
        const std::string cell = gradebookCell(grade, roster);
        const std::optional<char> decimalMark = roster.markColumn.decimalMark;
        const bool isChange =
            !cell.empty() && parseDecimal(old, decimalMark) != parseDecimal(cell, decimalMark);
        addIf(!cell.empty() && roster.worksheet && grade.mark > grade.scheme->maxMark,
              "Have more than full marks, which Moodle's worksheet cannot take; add the rest in "
              "Moodle",
              pointsText(grade.mark) + " of " + pointsText(grade.scheme->maxMark));
        addIf(isChange && !old.empty(), "Have a mark in the roster, which the import would change",
              old + " -> " + cell);
        addIfAny("Have a mark in the roster, which a blank cell may clear", old, cell.empty());
        addIf(isChange && person.isUnassigned,
              "Have a mark, though Canvas did not give them this assignment");
        addIf(isChange && person.locked,
              "Have a grade that is locked in Moodle, so the import will skip them");
    }
};

}  // namespace nqlab
