// From a score to a mark. There is one Grade for each student, and every table, page and list is
// made from it.
#pragma once

#include "course/marks/scheme.hpp"
#include "course/timeline/timeline.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {

// Identifies a version of a student's work, so that an override applies only to the version that it
// was made for. It depends on nothing but the student's own code.
struct WorkHash {
    // source_sha256; or, with no one source, a hash of whatever code was sent. "" if that could not
    // be read.
    std::string hash = {};
    std::vector<std::string> former = {};  // what earlier releases may have stored for this work

    // Does `other`, which may be just the start of a hash, identify this work?
    [[nodiscard]] bool is(const std::string& other) const;
};

VersionScore versionScoreOf(const Report& report);

struct Grade {
    const Scheme* scheme = nullptr;
    const Student* student = nullptr;
    const Team* team = nullptr;
    const SentWork* work = nullptr;  // null if nothing was sent
    std::string doubt = {};          // why it is not certain that this is the work to mark

    // What the grader made of the work.
    Report report = {};
    std::optional<Submission> submission = {};
    WorkHash hash = {};
    std::string code = {};  // the source's codeHash(), or ""
    bool isBlank = true;    // it is the skeleton, or holds no code
    bool isNew = false;     // it was graded in this run, or is not what the last run saw
    History history = {};
    Timeline timeline = {};  // with --timeline

    std::vector<Override> overrides = {};  // those that apply
    std::vector<Override> withheld = {};   // those that were made for other work

    // The player's data. It is too large to keep for a whole class, so it is dropped once the
    // student's own pages are written.
    std::string replay = {};
    bool hasReplay = false;
    // The student's parts of the pages about the whole class.
    std::vector<unsigned char> markingPart = {};  // compressed
    std::string interviewSheet = {};

    // The override that gives points for an exercise or a manual item, or null.
    [[nodiscard]] const Override* overrideOf(const std::string& item) const;
    // Were any points set by hand?
    [[nodiscard]] bool isCorrected() const;
    [[nodiscard]] bool hasExerciseByHand() const;

    // These three count the overrides, unlike the report's.
    [[nodiscard]] int score(const ExerciseResult& exercise) const;
    [[nodiscard]] int score() const;
    [[nodiscard]] SlipCredit slipCredit() const;
    // What the tests give the work as it is, and then each copy of it that could earn credit.
    [[nodiscard]] std::vector<MendedCopy> copies() const;
    // The exercises' scores in the one of those that earns most.
    [[nodiscard]] std::vector<int> creditedScores() const;

    // What the exercises earn, less what lateness costs.
    [[nodiscard]] int earned() const { return history.afterPenalty(slipCredit().earned()); }
    // That, with the changes to the total.
    [[nodiscard]] int earnedWithTotals() const;
    // That, with the manual items. It may be negative, or more than the scheme allows.
    [[nodiscard]] double uncappedMark() const;
    [[nodiscard]] double mark() const;

    // Missing work, and a failure of the grader, give no mark rather than a mark of 0.
    [[nodiscard]] bool hasMark() const;
    // Is there anything for an assistant to do?
    [[nodiscard]] bool hasWorkToMark() const {
        return student->isCounted() && report.status != Status::noSubmission;
    }
    // The names of the manual items that have no points yet.
    [[nodiscard]] std::vector<std::string> unmarked() const;

    // The exercise to work on next; "" for finished work, and for any that was not graded.
    [[nodiscard]] std::string stalledAt() const { return versionScoreOf(report).stalledAt; }
    // The same, but work that lacks only extra credit is finished.
    [[nodiscard]] std::string stage() const { return scheme->stageOf(stalledAt(), report.score()); }

    [[nodiscard]] bool sentNothing() const { return work == nullptr; }
    // Does the course system say that it was late?
    [[nodiscard]] bool wasSentLate() const;
    [[nodiscard]] Lateness lateness() const { return wasSentLate() ? Lateness::yes : history.late; }

    // The manual items, marked or not, and then the changes to the total and the comments.
    [[nodiscard]] std::vector<Override> adjustments() const;
};

using Grades = std::vector<Grade>;
using GradeList = std::vector<const Grade*>;  // some of the class's

// Applies those of the student's overrides that were made for this work.
Grade withOverrides(Grade grade, const std::vector<Override>& overrides);

// What the work earns with only those overrides that add points. They count in the choice of a
// clone's version. One that takes points away does not: it was made for the version that had been
// chosen, and must not undo that choice.
int earnedWithGains(const Grade& grade, std::vector<Override> overrides);

// The source, the header if it was changed, and the student's further files.
std::vector<TextFile> filesOf(const std::optional<Submission>& submission);

}  // namespace nqlab
