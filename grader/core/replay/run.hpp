// A run is a trace chosen for watching, with what there is to say about it.
#pragma once

#include "core/model/puzzle.hpp"
#include "core/report/host.hpp"

namespace nqlab {

struct Run {
    Trace trace = {};
    RunDescription description = {};
    std::optional<Finding> finding = {};  // if something went wrong

    // The events to show.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string notice = {};  // why some are left out
};

// For work that compiled.
Run programRun(const GradedWork& graded, int size);
Run testRun(const GradedWork& graded, const TestResult& test);
// For work that did not.
Run refusedRun(const Report& report);
// The public failure to fix first, or else the program on the usual board.
Run runToReplay(const GradedWork& graded);

void advance(BoardState& state, const Event& event);
BoardState boardStateBefore(const Trace& trace, std::size_t event);

}  // namespace nqlab
