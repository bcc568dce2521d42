// What a student is told: on their feedback page, in Markdown, or in comments in their own source.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// These put the mark into words (mark_text.cpp).

// "73 / 100", or why there is no mark.
std::string headlineOf(const Grade& grade);

// The tests' score, each thing that was added to it or taken off, and then the mark: a label and
// the points for each. There are no lines if the mark is just that score.
using Sum = std::vector<std::pair<std::string, std::string>>;
Sum sumOf(const Grade& grade);

// Why more was earned than scored, or "".
std::string slipCreditReason(const Grade& grade);
// The sum that the rule for late work gave, or "".
std::string lateReason(const Grade& grade);
// A sentence for each override, with its reason and what it replaced.
std::vector<std::string> changesByHand(const Grade& grade);
// Sentences that say what was graded and how the mark was worked out, apart from changes by hand.
std::string factsOf(const Grade& grade, const char* separator = " ");

// The score report (nqlab/score/1), with the keys that only a batch fills in. It is for the
// instructor, and so has the details of hidden cases. All that follows leaves those out.
std::string toJson(const Grade& grade);

// A note on one line of code: the instructor's comment, or else a finding that stands for all the
// tests that fail there with the same mistake.
struct LineNote {
    std::string comment = {};
    Finding finding = {};  // that of the first of those tests
    bool isFirst = false;  // it is the first thing to fix
    std::vector<std::string> tests = {};

    // Of the finding: "A queen is not taken back, in "Takes back" and 2 more tests"
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string plainText() const;
};

// The notes on one file, by line number. The instructor's come first.
using LineNotes = std::map<int, std::vector<LineNote>>;
LineNotes notesOn(const TextFile& file, const Grade& grade);

// The mark and the next step, as C++ comments for the top of a source file.
std::string summaryComment(const Grade& grade);

// The file with its notes in comments.
std::string annotated(const TextFile& file, const Grade& grade);

// feedback/ID.md: the feedback page without its replay, for a student's repository.
std::string feedbackMarkdown(const Grade& grade);

}  // namespace nqlab
