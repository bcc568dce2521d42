// The result of grading one submission, from which every output is made. It holds a score: what the
// tests gave. What a course then records as the mark is in course/marks/grade.hpp.
// docs/report-format.md describes it as JSON.
#pragma once

#include "engine/model/finding_view.hpp"
#include "engine/score/lab.hpp"
#include "engine/score/refusal.hpp"

namespace nqlab {

// `nqlab run --test` takes this for the test that is to be fixed first.
constexpr const char* failingTest = "failing";

// A report lists this test only if it fails. It has no points, but takes some away.
constexpr const char* undefinedBehaviourTest = "HasNoUndefinedBehaviour";
constexpr int undefinedBehaviourCost = 10;

struct TestResult {
    std::string name;
    bool passed = false;
    int maxScore = 0;
    std::optional<Finding> finding;  // if it ran and failed
    bool hidden = false;             // the case that failed is a hidden one
    std::string scenario;            // the one to replay
    std::string caseName;            // of the case that failed
    int penalty = 0;                 // only undefinedBehaviourTest has one

    int score() const { return passed ? maxScore : -penalty; }
    bool isUndefinedBehaviour() const { return name == undefinedBehaviourTest; }
    std::string mistake() const { return finding ? finding->mistake : ""; }
    // Has it failed on a public case that can be played again?
    bool canBeWatched() const { return finding && !finding->tried.empty() && !hidden; }
    // Its finding as text; "" if the test passed.
    std::string message() const;
};

struct ExerciseResult {
    std::string id;
    std::string title;
    std::vector<TestResult> tests;
    bool isExtraCredit = false;

    // Must this test pass? One with no points gives feedback only, unless the exercise has none or
    // it is the test for undefined behaviour.
    bool counts(const TestResult& test) const;
    bool passed() const;
    int score() const;
    int maxScore() const;
};

// A copy of the work with some small edits, and what it scores.
struct MendedCopy {
    int edits = 0;
    std::vector<int> exerciseScores;

    int score() const;
};

// The slips that were found: a copy of the work with a few small edits scores better.
struct Slip {
    // The line of each edit, of which there is at least one; then that of each bug that no edit
    // mends.
    std::vector<Place> places;
    MendedCopy mended = {};  // with all the edits
    // With only the first of the edits of typing, then with the first two, and so on.
    std::vector<MendedCopy> forgiven;
    std::string change;  // the edits themselves, for the instructor only
};

// A mended copy's score counts, less a cost for each edit: see Lab::slipCost.
struct SlipCredit {
    int score = 0;
    int repairedScore = 0;
    int edits = 0;
    int costPerEdit = 0;

    // The better of the score and the mended copy's score less its costs.
    int earned() const;
    // A sentence that starts with `lead` and says why more was earned than scored, or "".
    std::string reason(const std::string& lead = "Your mark is") const;
};

// The credit for whichever of the copies earns most.
SlipCredit bestCredit(int score, const std::vector<MendedCopy>& copies, int costPerEdit);

struct Report {
    Status status = Status::graded;
    Finding refusal = {};  // why it was not graded
    std::string labVersion;
    std::string sourceHash;
    std::vector<std::string> notes;
    std::string reminder;  // of something that costs no points; it is shown with the next step
    std::vector<ExerciseResult> exercises;
    std::optional<Slip> slip;
    std::optional<int> slipCost;  // the lab's

    void refuse(const Refusal& reason);
    // The refusal as text, or "".
    std::string message() const;
    // False after a fault of the grader's, which must never count as a zero.
    bool hasScore() const { return status != Status::graderError; }
    int score() const;
    int maxScore() const;
    // maxScore() without the extra credit: what a mark is out of.
    int maxMark() const;
    // The tests of all exercises, in order.
    std::vector<const TestResult*> tests() const;
    // By its name or its title, in any case. Null if there is none.
    const TestResult* testNamed(const std::string& name) const;
    SlipCredit slipCredit() const;
    // The score, with any credit for a slip.
    int earned() const { return slipCredit().earned(); }
    // The reason for that credit, what is extra credit, and then the notes.
    std::vector<std::string> remarks() const;
};

// Every exercise and test of the lab, none of them run.
Report blankReport(const Lab& lab);

// Fills in a blank report with what the suites found. Throws a GraderError if the suites and the
// exercise.json files do not name the same tests.
void takeResults(Report& report, const std::vector<ExerciseResult>& results);

// The report as a student may see it: a failure of a hidden case keeps its score and its mistake,
// and loses the rest.
Report withoutHiddenDetails(Report report);

}  // namespace nqlab
