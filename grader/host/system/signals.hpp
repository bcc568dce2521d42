// Waiting that Ctrl-C, or a change of plan, can cut short.
#pragma once

#include <chrono>
#include <functional>

#include "core/base/interrupt.hpp"

namespace nqlab {

// Also makes a write to a closed pipe an error rather than a death.
void catchInterrupts();

// Throws Interrupted as soon as it should.
void sleepFor(std::chrono::milliseconds time);

// Runs `work`, but drops it as soon as `stillWanted` says no, which is asked whenever this thread
// has waited a while for a child process. False if it was dropped.
bool runWhile(const std::function<bool()>& stillWanted, const std::function<void()>& work);
void throwIfUnwanted();

}  // namespace nqlab
