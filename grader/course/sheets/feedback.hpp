// What a student is told, on their feedback page or in comments in their own source file.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// A comment on one line of code. It covers all the tests that fail there with the same mistake.
struct Annotation {
    const Finding* finding = nullptr;  // that of the first of those tests
    std::vector<std::string> tests = {};
    bool isFirst = false;  // it is the first thing to fix

    // "no-undo: TakesBack and 2 more tests"
    [[nodiscard]] std::string title() const;
};

// The annotations for one file, by line number. They point into the report.
std::multimap<int, Annotation> annotationsOf(const Report& report, const std::string& file);

// The source, the header if it was changed, and the student's further files.
std::vector<TextFile> filesOf(const std::optional<Submission>& submission);

// "73 / 100", or why there is no mark.
std::string headlineOf(const Grade& grade);

// Sentences that say what was graded and how the mark was worked out, apart from changes by hand.
std::vector<std::string> factsOf(const Grade& grade);

// The mark and the next step, as C++ comments for the top of a source file.
std::string summaryComment(const Report& report, const Grade& grade);

// The file with its annotations in comments.
std::string annotated(const TextFile& file, const Report& report);

}  // namespace nqlab
