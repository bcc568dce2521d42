// A finding explains one failure: what happened, where, and what to think about. The lab makes
// findings, and finding_view.hpp lays them out for a reader.
#pragma once

#include <optional>

#include "engine/base/text.hpp"
#include "engine/model/trace.hpp"

namespace nqlab {

// The ids of the mistakes that the engine itself names. The lab and its exercises add their own.
struct BasicMistake {
    static constexpr const char* notStarted = "not-started";
    static constexpr const char* wrongResult = "wrong-result";  // any failure with no better name
    static constexpr const char* endlessLoop = "endless-loop";
    static constexpr const char* endlessRecursion = "endless-recursion";
    static constexpr const char* crash = "crash";
    static constexpr const char* missingReturn = "missing-return";
    static constexpr const char* earlyExit = "early-exit";
    static constexpr const char* outOfMemory = "out-of-memory";
    static constexpr const char* unsetValue = "unset-value";
    static constexpr const char* badIndex = "bad-index";
    static constexpr const char* freedMemory = "freed-memory";
    static constexpr const char* wrongSignature = "wrong-signature";
};

// The board that is drawn with a finding.
struct Picture {
    int size = 0;  // 0 if there is no picture
    Squares pieces = {};
    std::optional<Square> marked;    // the square that the finding is about
    std::optional<Square> attacker;  // a piece that is joined to the marked square by a line
    std::string caption;             // a few words beside the marked square
    Squares blocks = {};             // such as walls
    Squares looked = {};             // the squares that the code read to judge the marked one
};

// Every text but `quoted` is one paragraph, with no line breaks.
struct Finding {
    std::string mistake = BasicMistake::wrongResult;
    std::string happened;  // what the student's code did
    Picture picture = {};
    std::string think;  // a question or a rule to think about, never the fix
    Place place = {};
    EventIndex moment = 0;  // the event that went wrong
    std::string tried;      // what the test called
    std::string expected;
    std::string quoted;  // the compiler's or GoogleTest's own output

    std::string placeReason;  // why the student is sent to that line
    std::string cause;        // what the compiler saw on that line, if anything
    // Words in lower case by which a student may name the code at fault, such as "left". They help
    // to find its line, and are not stored.
    std::vector<std::string> keywords;
    bool isSlip = false;    // an edit at that line has been shown to fix it
    bool isDesign = false;  // the approach is wrong, so this is shown before any other failure

    // A bug in a later exercise's code can fail this exercise's test too. This says whether that
    // is what happened. The JSON calls it "echo".
    enum class LaterFault : std::uint8_t { no, perhaps, yes };
    LaterFault laterFault = LaterFault::no;
};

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
