// Plays a scenario on the student's class and reports each event. The same code runs in a test's
// own process (CTest) and in the probe (nqlab).
#pragma once

#include "engine/model/recorder.hpp"
#include "kit/drive/adapter.hpp"
#include "kit/model/event.hpp"
#include "kit/model/scenario.hpp"

namespace kit {

using nqlab::Recorder;

// Exceptions from the student's code are not caught.
void drive(const Scenario& scenario, const NqlabAdapter& student, Recorder& recorder);

// The code that intercepts a call of locationIsOK or placeQueen during drive() passes it to one of
// these. They record it, and either answer for the student or call `own(context)`, which runs the
// student's function.
using OwnCall = bool (*)(const void* context);
bool onLocationIsOK(Location loc, OwnCall own, const void* context);
bool onPlaceQueen(int row, OwnCall own, const void* context);

// The code that intercepts a call of numQueens or removeQueen calls one of these first. If the
// scenario has a stand-in for that function, they do its work; and else they return 0 or false.
int standInForNumQueens();
bool standInForRemoveQueen(Location loc);

// onLocationIsOK and onPlaceQueen, for a lambda that runs the student's function.
template <class Call>
bool watchLocationIsOK(Location loc, const Call& own) {
    return onLocationIsOK(
        loc, [](const void* call) -> bool { return (*static_cast<const Call*>(call))(); }, &own);
}

template <class Call>
bool watchPlaceQueen(int row, const Call& own) {
    return onPlaceQueen(
        row, [](const void* call) -> bool { return (*static_cast<const Call*>(call))(); }, &own);
}

}  // namespace kit
