// Where the lab and a host meet inside the process that runs the student's code.
#pragma once

#include <string>

#include "core/model/event.hpp"

// Marks what the student's library is meant to find in that process. Nothing else is exported.
#define NQLAB_EXPORT __attribute__((visibility("default")))

namespace nqlab {

class Recorder {
public:
    virtual ~Recorder() = default;

    // Need not return once the scenario has run out of budget.
    virtual void record(const Event& event) = 0;

    // The code has read a square. `looked` is for the latest event, in case no other follows.
    virtual void look(Square /*square*/, std::uint8_t /*looked*/) {}

    // Forgets the events so far.
    virtual void restart() = 0;
};

// The int in a student's library that chooses among its variants.
constexpr const char* variantSymbol = "nqlabVariant";

// The lab defines this. Whatever the student's code throws passes through.
void driveScenario(const std::string& scenario, Recorder& recorder);

// The host defines this: a symbol of the student's own, which must be there.
void* studentSymbol(const char* name);

}  // namespace nqlab
