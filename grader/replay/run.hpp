// A run is a trace chosen for watching, with what there is to say about it.
#pragma once

#include <optional>
#include <string>

#include "judge/grader.hpp"

namespace nqlab {

struct Run {
    kit::Trace trace;
    std::string title = {};

    // The events to show.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string notice = {};   // why some are left out
    std::string outcome = {};  // "solve() returned true...", if it did return

    // Set if something went wrong.
    std::optional<std::size_t> moment = {};
    std::string mistake = {};
    std::string explanation = {};
    SourceLine where = {};
};

// The student's own solve(), as their program runs it.
Run programRun(const Grader& grader, const Graded& graded, int size);

Run testRun(const Grader& grader, const Graded& graded, const TestResult& test);

// The public failure to fix first, or else the program on the usual board.
Run mostTellingRun(const Grader& grader, const Graded& graded);

// An event in a short sentence.
std::string caption(const kit::Event& event);

}  // namespace nqlab
