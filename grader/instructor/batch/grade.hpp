// From a score to a mark. The grader's Report holds what the tests gave; a Grade adds what the
// course's staff have changed, and works out the mark for the gradebook.
#pragma once

#include "core/report/report.hpp"

namespace nqlab {

// Points set by hand for one exercise, in place of what its tests gave.
struct Correction {
    int points = 0;
    std::string reason = {};
};

// Points for a manual item, a change to the total, or a comment.
struct Adjustment {
    enum class Kind : std::uint8_t { manual, total, comment };

    Kind kind = Kind::comment;
    std::string item = {};              // what it is about; "" for a general comment
    std::optional<double> points = {};  // none for a comment, or a manual item still to be marked
    int outOf = 0;                      // the maximum of a manual item
    std::string reason = {};
};

struct Grade {
    Report report;
    std::map<std::string, Correction> corrections = {};  // by the exercise's id
    std::vector<Adjustment> adjustments = {};
    std::string commit = {};            // the one that was graded, if the work is a git clone
    std::optional<int> laterMark = {};  // what the best commit after the deadline would earn

    // These three count the corrections, unlike the report's functions of the same names.
    [[nodiscard]] int score(const ExerciseResult& exercise) const;
    [[nodiscard]] int score() const;
    [[nodiscard]] int earned() const { return slipCredit().earned(); }

    // What was earned, plus the adjustments. It may be negative, or more than maxMark().
    [[nodiscard]] double uncappedMark() const;
    // What goes to the gradebook.
    [[nodiscard]] double mark() const;
    [[nodiscard]] int maxMark() const;

    // Why more was earned than scored, or "".
    [[nodiscard]] std::string slipCreditReason() const;
    // A sentence for each correction and adjustment, with its reason and what it replaced.
    [[nodiscard]] std::vector<std::string> changesByHand() const;
    // The names of the manual items that have no points yet.
    [[nodiscard]] std::vector<std::string> unmarked() const;

private:
    [[nodiscard]] SlipCredit slipCredit() const;
};

// The points of the lab's exercises and manual items together.
int maxMarkOf(const Lab& lab);

// "12", "12.5"
std::string pointsText(double points);

// The score report (nqlab/score/1), with the keys that only a batch fills in.
std::string toJson(const Grade& grade);

// Reads back the report and its corrections. Throws a GraderError on any other text.
Grade gradeFromJson(std::string_view text);

}  // namespace nqlab
