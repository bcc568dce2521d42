// The one value that feeds every output. docs/report-format.md describes it as JSON.
#pragma once

#include "core/model/finding.hpp"
#include "core/report/lab.hpp"

namespace nqlab {

enum class Status : std::uint8_t { graded, compileError, noSubmission, rejected, graderError };

std::string statusId(Status status);

// Thrown when a submission cannot be graded through a fault of its own.
struct Refusal {
    Status status = Status::rejected;
    std::string happened = {};
    std::string quoted = {};
    Place place = {};
};

struct TestResult {
    std::string name = {};
    bool passed = false;
    int maxScore = 0;
    std::optional<Finding> finding = {};  // if it ran and failed
    bool hidden = false;                  // it was a hidden case that failed
    std::string scenario = {};            // the one that shows it
    std::string caseName = {};            // the one that failed

    [[nodiscard]] int score() const { return passed ? maxScore : 0; }
    [[nodiscard]] std::string mistake() const { return finding ? finding->mistake : ""; }
    // "Watch it: ./nqlab run --test NAME", or "" if the reader cannot.
    [[nodiscard]] std::string watchOffer(const Style& style) const;
    [[nodiscard]] std::string message() const;
};

// A score set by hand.
struct Correction {
    int points = 0;
    std::string reason = {};
};

struct ExerciseResult {
    std::string id = {};
    std::string title = {};
    std::vector<TestResult> tests = {};
    std::optional<Correction> correction = {};

    // A test with no points gives feedback only, unless the whole exercise has none.
    [[nodiscard]] bool counts(const TestResult& test) const;
    [[nodiscard]] bool passed() const;
    [[nodiscard]] int testScore() const;
    [[nodiscard]] int score() const { return correction ? correction->points : testScore(); }
    [[nodiscard]] int maxScore() const;
};

// A copy of the work with a few small edits, which does better.
struct Slip {
    Place place = {};  // of the first edit
    int edits = 0;
    std::vector<int> exerciseScores = {};  // the copy's
    std::string change = {};               // for the instructor's eyes only

    [[nodiscard]] int score() const;
};

// What an assistant adds in a batch. It changes the mark, and never the score.
struct Adjustment {
    enum class Kind : std::uint8_t { manual, total, comment };

    Kind kind = Kind::comment;
    std::string item = {};              // what it is about; "" for a general comment
    std::optional<double> points = {};  // none for a comment, or a manual item still to be marked
    int outOf = 0;                      // of a manual item
    std::string reason = {};
};

// "12", "12.5"
std::string pointsText(double points);

struct Report {
    Status status = Status::graded;
    Finding refusal = {};  // why it was not graded
    std::string labVersion = {};
    std::string sourceHash = {};
    std::vector<std::string> notes = {};
    std::vector<ExerciseResult> exercises = {};
    std::optional<Slip> slip = {};
    std::optional<int> slipCost = {};

    // Only a batch has these.
    std::vector<Adjustment> adjustments = {};
    std::string commit = {};
    std::optional<int> laterMark = {};  // of the best work committed after the deadline

    void refuse(const Refusal& reason);
    // The refusal as text, or "".
    [[nodiscard]] std::string message() const;
    [[nodiscard]] bool hasScore() const { return status != Status::graderError; }
    [[nodiscard]] int score() const;
    [[nodiscard]] int maxScore() const;
    // The score, or more if the lab gives credit for slips.
    [[nodiscard]] int earned() const;
    // That, with the adjustments. It may lie outside the marks that can be given.
    [[nodiscard]] double adjusted() const;
    // What goes to the gradebook.
    [[nodiscard]] double mark() const;
    [[nodiscard]] int maxMark() const;
    // Why more was earned than scored, or "".
    [[nodiscard]] std::string slipCredit() const;
    // A line for each thing that was set by hand, with its reason and what it was before.
    [[nodiscard]] std::vector<std::string> corrections() const;
    // The manual items that are still to be marked.
    [[nodiscard]] std::vector<std::string> unmarked() const;
    // The credit for slips, and then the notes.
    [[nodiscard]] std::vector<std::string> remarks() const;
};

// Every exercise and test of the lab, none of them run.
Report blankReport(const Lab& lab);

// The exercises' points, and the manual items'.
int maxMarkOf(const Lab& lab);

// Takes the results of the suites' tests. If those and the exercise.json files do not name the same
// tests, that is a GraderError.
void takeResults(Report& report, const std::vector<ExerciseResult>& results);

// For students' eyes: failures of hidden cases keep their score and lose their details.
Report withoutHiddenDetails(Report report);

}  // namespace nqlab
