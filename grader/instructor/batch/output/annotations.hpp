// What a student is told when their work comes back, whether on a page or in their own source.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/work/marker.hpp"

namespace nqlab {

// The tests that fail at one line, for one mistake.
struct Annotation {
    const Finding* finding = nullptr;  // the first of theirs
    std::vector<std::string> tests = {};
    bool isFirst = false;  // to fix

    // "no-undo: TakesBack and 2 more tests"
    [[nodiscard]] std::string title() const;
};

// By line. They point into the report.
std::multimap<int, Annotation> annotationsOf(const Report& report, const std::string& file);

// The source, the header if it was changed, and the student's further files.
std::vector<TextFile> filesOf(const std::optional<Submission>& submission);

// "73 / 100", or why there is no mark.
std::string headlineOf(const Grade& grade, const Mark& mark);

// What was graded, and how the mark came about. Corrections are not among these.
std::vector<std::string> factsOf(const Grade& grade, const Mark& mark);

}  // namespace nqlab
