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

// The overrides whose reasons are about one line of this file, by line number.
std::multimap<int, const Override*> lineCommentsOf(const Grade& grade, const std::string& file);

// "73 / 100", or why there is no mark.
std::string headlineOf(const Grade& grade);

// A line of the sum that gives a mark.
struct SumLine {
    std::string label;
    std::string points;
};

// The tests' score, each thing that was added to it or taken off, and then the mark. There are no
// lines if the mark is just that score.
std::vector<SumLine> sumOf(const Grade& grade);

// Sentences that say what was graded and how the mark was worked out, apart from changes by hand.
std::vector<std::string> factsOf(const Grade& grade);

// The next step. If its finding is among the notes on the source, it has only the advice.
FindingView nextStepBesideNotes(const Report& report);

// The mark and the next step, as C++ comments for the top of a source file.
std::string summaryComment(const Report& report, const Grade& grade);

// The instructor's comments on a file's lines, and its annotations, as plain text by line number.
std::multimap<int, std::string> notesByLine(const std::string& file, const Report& report,
                                            const Grade& grade);

// The file with those notes in comments.
std::string annotated(const TextFile& file, const Report& report, const Grade& grade);

// feedback/ID.md: the feedback page without its replay, for a student's repository.
std::string feedbackMarkdown(const Judged& judged, const Grade& grade);

}  // namespace nqlab
