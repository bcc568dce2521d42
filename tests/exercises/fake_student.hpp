// A solution that takes on habits, good and bad, and is played by the real driver.
#pragma once

#include <set>

#include "engine/model/trace.hpp"

namespace fake {

enum class Habit : std::uint8_t {
    // Of the search.
    addsFirst,
    neverAsks,
    idle,
    notRecursive,
    startsAtRowOne,
    sameRow,
    transposed,
    startsOffBoard,
    skipsLastColumn,
    stopsEarly,
    stopsLate,
    baseFails,
    ignoresYes,
    ignoresNo,
    callsTwice,
    dropsResult,
    claimsSuccess,
    deniesSuccess,
    neverUndoes,
    keepsLastColumn,
    undoesEarly,
    undoesTheFirst,
    loops,
    onlyRecurses,
    dodges,
    // Of locationIsOK.
    missesColumn,
    missesUpLeft,
    missesUpRight,
    seesOneRow,
    seesHerself,
    needsHerQueen,
    throws,
};
using Habits = std::set<Habit>;

// Those of the student in every scenario that is played from now on.
inline Habits habits;

kit::Trace play(const kit::Scenario& scenario, const Habits& with = {});

}  // namespace fake
