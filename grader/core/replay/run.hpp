// A run is a trace chosen for watching, with what there is to say about it.
#pragma once

#include "core/model/puzzle.hpp"
#include "core/report/graded.hpp"

namespace nqlab {

struct Run {
    Trace trace = {};
    Showing showing = {};
    std::optional<Finding> finding = {};  // if something went wrong

    // The events to show.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string notice = {};  // why some are left out
};

// For work that compiled.
Run programRun(const Graded& graded, int size);
Run testRun(const Graded& graded, const TestResult& test);
// For work that did not.
Run refusedRun(const Report& report);
// The public failure to fix first, or else the program on the usual board.
Run mostTellingRun(const Graded& graded);

void advance(Scene& scene, const Event& event);
Scene sceneBefore(const Trace& trace, std::size_t event);

}  // namespace nqlab
