// The interface between the lab, which calls the student's code, and the host, which records what
// happens. Both run in the student's process.
#pragma once

#include <string>

#include "engine/model/event.hpp"

// Makes a function of the probe callable from the student's library. All other symbols are hidden.
#define NQLAB_EXPORT __attribute__((visibility("default")))

namespace nqlab {

class Recorder {
public:
    virtual ~Recorder() = default;

    // Adds an event to the trace. If the scenario's budget is spent, this may end the run and not
    // return.
    virtual void record(const Event& event) = 0;

    // Notes that the code has read a square. `looked` is stored in the latest event too, in case
    // the run ends before the next one.
    virtual void recordRead(Square /*square*/, std::uint8_t /*looked*/) {}

    // Notes that the code has been given the piece on a square, in a list of them all.
    virtual void recordListed(Square /*square*/) {}

    // Forgets the events so far.
    virtual void restart() = 0;

    // For a test.cpp: where it notes how far it has got, and how it fails. end() does not return.
    virtual TestRecord& test() = 0;
    virtual void end(Ending ending, std::string_view text) = 0;

    // The output so far, where that is recorded.
    virtual std::string_view printed() const { return {}; }
};

// The name of the int that chooses which variant of a build runs: see engine/repair/variants.hpp.
constexpr const char* variantSymbol = "nqlabVariant";

// Runs a scenario on the student's class. The lab defines this. It catches no exception.
void driveScenario(const std::string& scenario, Recorder& recorder);

// The address of a symbol in the student's library, which must exist. The host defines this.
void* studentSymbol(const char* name);

// The address of nqlabRunTest, in the compiled test.cpp that the scenario names. The host defines
// this too.
void* testRunner();

}  // namespace nqlab
