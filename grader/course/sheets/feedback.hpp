// What a student is told: on their feedback page, in Markdown, or in comments in their own source.
// None of it has the details of hidden cases.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// A note on one line of code: the instructor's comment, or else a finding that stands for all the
// tests that fail there with the same mistake.
struct LineNote {
    std::string comment;
    Finding finding;       // that of the first of those tests
    bool isFirst = false;  // it is the first thing to fix
    std::vector<std::string> tests;

    // Of the finding: "A queen is not taken back, in "Takes back" and 2 more tests"
    std::string title() const;
    std::string plainText() const;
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
