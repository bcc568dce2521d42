// What joins a compiled test.cpp to the process that runs the student's code.
#pragma once

#include "kit/drive/driver.hpp"

namespace kit {

// Set while the tests run.
inline const TestLink* testLink = nullptr;

// Sends the student's own calls of placeQueen and locationIsOK to the test's overrides.
Interceptor& overrides();

}  // namespace kit

// Runs the test that the scenario names. With no suite there, it runs those that GoogleTest's flags
// choose, with GoogleTest's own output. It returns only if they pass.
extern "C" NQLAB_EXPORT void nqlabRunTest(const kit::TestLink& link);
