#pragma once

#include "engine/base/text.hpp"
#include "engine/model/finding.hpp"

namespace nqlab {

// Is it a crash, a runaway or undefined behaviour, with the line that was running?
inline bool isCaughtInTheAct(const Finding& finding) {
    using Mistake = BasicMistake;
    return !finding.place.isWholeFunction &&
           isOneOf(finding.mistake,
                   {Mistake::crash, Mistake::endlessLoop, Mistake::endlessRecursion,
                    Mistake::missingReturn, Mistake::earlyExit, Mistake::outOfMemory,
                    Mistake::unsetValue, Mistake::badIndex, Mistake::freedMemory});
}

}  // namespace nqlab
