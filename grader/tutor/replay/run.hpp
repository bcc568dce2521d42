// A run is a trace that has been prepared for watching: it has a title, a range of events to show,
// and an explanation if something went wrong.
#pragma once

#include "engine/model/kit.hpp"
#include "engine/score/host.hpp"

namespace nqlab {

struct Run {
    Trace trace;
    RunDescription description;
    std::optional<Finding> finding;  // if something went wrong

    // The events to show.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string notice;  // why some are left out, and what else there is to know

    // For a program with more events than a trace holds: a second trace, with only how it ended.
    std::optional<Trace> summary;

    void addNotice(const std::string& sentence) {
        notice += (notice.empty() ? "" : " ") + sentence;
    }

    // A test.cpp makes its own boards, if any, and they are not recorded.
    bool hasBoard() const { return trace.scenario.size > 0; }

    // Does the replay leave out the last events, and go on to the final board?
    bool skipsToEnd() const {
        return end < trace.events.size() && description.pace != RunDescription::Pace::questions;
    }
    // The number of bytes of output that come before the first event shown.
    std::size_t printedAtBegin() const { return begin == 0 ? 0 : trace.events[begin - 1].printed; }
    // The trace that has the final board, and the end of the output.
    const Trace& traceToEnd() const { return summary ? *summary : trace; }
};

// Chooses the events to show, and describes the run.
Run runOf(Trace trace, std::optional<Finding> finding = {});

// The scenario of one test. The work must have compiled.
Run testRun(const GradedWork& graded, const TestResult& test);
// A run with no events, which says why the work could not be graded.
Run refusedRun(const Report& report);

// The same search with nothing of the code that made it: no line, name, value or output.
Run withoutSource(Run run);

// For how many events, from the start, two traces are the same.
std::size_t eventsInCommon(const Trace& one, const Trace& other);

// Updates the board for one event.
void advance(BoardState& state, const Event& event);
BoardState boardStateBefore(const Trace& trace, std::size_t event);
BoardState finalBoardState(const Run& run);

}  // namespace nqlab
