// From a score to a mark. There is one Grade for each student, and every table, page and list is
// made from it.
#pragma once

#include "course/marks/result.hpp"
#include "course/marks/scheme.hpp"

namespace nqlab {

struct Grade {
    const Scheme* scheme = nullptr;
    const Student* student = nullptr;
    const Team* team = nullptr;
    Result result = {};
    std::string doubt = {};                // why it is not certain that this is the work to mark
    std::vector<Override> overrides = {};  // those that apply
    std::vector<Override> withheld = {};   // those that were made for other work

    // The override that gives points for an exercise or a manual item, or null.
    [[nodiscard]] const Override* overrideOf(const Scheme::Item& item) const;
    [[nodiscard]] bool has(Scheme::Kind kind) const;
    // Were any points set by hand?
    [[nodiscard]] bool isCorrected() const;

    [[nodiscard]] Grade withoutOverrides() const { return {scheme, student, team, result}; }

    // These three count the overrides, unlike the result's.
    [[nodiscard]] int score(std::size_t exercise) const;
    [[nodiscard]] int score() const;
    [[nodiscard]] SlipCredit slipCredit() const;
    // What the tests give each exercise once the slips that earn credit are mended.
    [[nodiscard]] std::vector<int> creditedScores() const;

    // What the exercises earn, less what lateness costs.
    [[nodiscard]] int earned() const { return result.history.afterPenalty(slipCredit().earned()); }
    // That, with the manual items and the changes to the total. It may be negative, or more than
    // the scheme's highest mark.
    [[nodiscard]] double uncappedMark() const;
    [[nodiscard]] double mark() const;

    [[nodiscard]] bool hasScore() const { return result.status != Status::graderError; }
    // Missing work, and a failure of the grader, give no mark rather than a mark of 0.
    [[nodiscard]] bool hasMark() const;
    // Is there anything for an assistant to do?
    [[nodiscard]] bool hasWorkToMark() const {
        return student->isCounted() && result.status != Status::noSubmission;
    }
    // The names of the manual items that have no points yet.
    [[nodiscard]] std::vector<std::string> unmarked() const;

    [[nodiscard]] bool sentNothing() const { return result.work == nullptr; }
    // Does the course system say that it was late?
    [[nodiscard]] bool wasSentLate() const;
    [[nodiscard]] Lateness lateness() const;

    // The manual items, marked or not, and then the changes to the total and the comments.
    [[nodiscard]] std::vector<Override> adjustments() const;
    // Why more was earned than scored, or "".
    [[nodiscard]] std::string slipCreditReason() const;
    // The sum that the rule for late work gave, or "".
    [[nodiscard]] std::string lateReason() const;
    // A sentence for each override, with its reason and what it replaced.
    [[nodiscard]] std::vector<std::string> changesByHand() const;
};

// Applies those of the student's overrides that were made for this work.
Grade withOverrides(Grade grade, const std::vector<Override>& overrides);

// What the exercises earn, with the changes to the total. Manual items are left out.
int earnedWithCorrections(const Grade& grade);

// The grade with only those overrides that add points. They count in the choice of a clone's
// version. One that takes points away does not: it was made for the version that had been chosen,
// and must not undo that choice.
Grade withOnlyGains(Grade grade);

// The score report (nqlab/score/1), with the keys that only a batch fills in.
std::string toJson(const Report& report, const Grade& grade);

}  // namespace nqlab
