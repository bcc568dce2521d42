// A trace (engine/model/trace.hpp) together with the scenario that it records.
#pragma once

#include <memory>

#include "engine/model/trace_queries.hpp"
#include "kit/model/event.hpp"
#include "kit/model/scenario.hpp"

namespace kit {

// engine/model/trace_queries.hpp describes these.
using nqlab::callStack;
using nqlab::countEvents;
using nqlab::findEvent;
using nqlab::mentions;
using nqlab::OpenCalls;
using nqlab::Place;
using nqlab::placeOfFunction;
using nqlab::resultOf;
using nqlab::tokensOf;
using nqlab::unansweredAsk;
using nqlab::uses;

struct Answer;

struct Trace : nqlab::Trace {
    Scenario scenario;
    mutable std::shared_ptr<std::vector<Answer>> answers = {};  // a cache of answersIn(*this)
};

inline Trace withScenario(const nqlab::Trace& trace) {
    return {trace, decodeScenario(trace.scenarioText)};
}

// The student's line that caused an event. For an event inside addQueen or removeQueen it is the
// line that called them, which says more.
Place placeOfEvent(const Trace& trace, std::size_t event);

}  // namespace kit
