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
    std::string hash;
    std::vector<std::string> former;  // what earlier releases may have stored for this work

    // Does `other`, which may be just the start of a hash, identify this work?
    bool is(const std::string& other) const;
};

VersionScore versionScoreOf(const Report& report);

// A batch fills in its parts in this order.
struct Grade {
    const Scheme* scheme = nullptr;
    const Student* student = nullptr;
    const Team* team = nullptr;
    const SentWork* work = nullptr;  // null if nothing was sent
    std::string doubt;               // why it is not certain that this is the work to mark

    // What the grader made of the work. The report's exercises and the replay are too large to keep
    // for a whole class, so they are dropped once the team's own files are written. After that,
    // report.score(), report.earned() and earnedByTests() are wrong: use `score` and `earned`.
    Report report;
    std::string replay;  // the player's data
    bool hasReplay = false;
    std::optional<Submission> submission;
    WorkHash hash;
    std::string code;     // the source's codeHash(), or ""
    bool isBlank = true;  // it is the skeleton, or holds no code
    bool isNew = false;   // it was graded in this run, or is not what the last run saw
    History history;

    // What workOutMark() finds. The first two groups do not depend on the overrides.
    std::string mistake;
    std::string stalledAt;  // the exercise to work on next; "" if finished or not graded
    std::string stage;      // the same, but work that lacks only extra credit is finished

    std::vector<MendedCopy> copies;   // the work as it is, and each copy that could earn credit
    std::vector<int> creditedScores;  // those of the one that earns most

    OverrideList overrides;  // those that apply
    OverrideList withheld;   // those that were made for other work
    // The manual items, marked or not, and then the changes to the total and the comments.
    OverrideList adjustments;
    std::vector<std::string> unmarked;  // the manual items that have no points yet
    bool isCorrected = false;           // some points were set by hand
    bool hasExerciseByHand = false;

    int score = 0;  // of the exercises
    SlipCredit slipCredit;
    int earned = 0;            // with that credit, and less what lateness costs
    int earnedWithTotals = 0;  // and with the changes to the total
    double mark = 0;           // and with the manual items
    bool isCapped = false;     // it would be negative, or more than the scheme allows
    // Missing work, and a failure of the grader, give no mark rather than a mark of 0.
    bool hasMark = false;
    bool hasWorkToMark = false;        // there is something for an assistant to do
    Lateness lateness = Lateness::no;  // by the history, or by what the course system says

    std::string headline;                       // "73 / 100", or why there is no mark
    std::map<std::string, std::string> points;  // by exercise and manual item; "" if unmarked
    // The tests' score, each thing that was added to it or taken off, and then the mark: a label
    // and the points for each. It is empty if the mark is just that score.
    std::vector<std::pair<std::string, std::string>> sum;
    // A sentence for each override, with its reason and what it replaced.
    std::vector<std::string> changesByHand;
    // Sentences that say what was graded and how the mark was worked out, apart from those.
    std::vector<std::string> facts;
    std::string markReason;  // why the mark is not the score, for the JSON

    // No mark depends on these. The last two are parts of the pages about the whole class.
    Timeline timeline;
    std::vector<unsigned char> markingPart;  // compressed
    std::string interviewSheet;

    // Applies those of the student's overrides that were made for this work. Call it once.
    void workOutMark(const OverrideList& all);

    // The override that gives points for an exercise or a manual item, or null.
    const Override* overrideOf(const std::string& item) const;
    // What the work would earn with no overrides.
    int earnedByTests() const { return history.afterPenalty(report.earned()); }
    bool sentNothing() const { return work == nullptr; }
    // The score report (nqlab/score/1), with the keys that only a batch fills in.
    std::string toJson() const;

private:
    // The steps of workOutMark().
    void addUpExercises();
    void addUpMark();
    void explainMark(bool wasSentLate);
};

using Grades = std::vector<Grade>;
using GradeList = std::vector<const Grade*>;  // some of the class's

// What the work earns with only those overrides that add points. They count in the choice of a
// clone's version. One that takes points away does not: it was made for the version that had been
// chosen, and must not undo that choice.
int earnedWithGains(const Grade& grade, OverrideList overrides);

// The source, the header if it was changed, and the student's further files.
std::vector<TextFile> filesOf(const std::optional<Submission>& submission);

}  // namespace nqlab
