// The one charge for work that runs none of the student's basic blocks, and so cannot be counted:
// library calls, system calls (refused or not), and `while (true) {}`. It is measured in the
// process's own CPU time. Code that runs its own blocks at any usual pace is never charged.
#pragma once

#include <cstddef>

namespace nqlab::probe {

// Must come before the sandbox. False, with errno set, on failure.
//
// The allowances are generous until a submission has run out of them once. From then on it is
// `knownRunaway`, and they are short, since it will meet the same loop in scenario after scenario.
bool startTimers(std::size_t eventBudget, bool knownRunaway);

}  // namespace nqlab::probe
