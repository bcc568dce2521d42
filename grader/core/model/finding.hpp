// A finding is a failure's explanation: what happened, where, and what to think about. It stays a
// record until a renderer lays it out.
#pragma once

#include <optional>

#include "core/base/style.hpp"
#include "core/model/trace.hpp"

namespace nqlab {

// The mistakes that the engine must know. A lab and its exercises add their own.
struct BasicMistake {
    static constexpr const char* notStarted = "not-started";
    static constexpr const char* wrongResult = "wrong-result";
};

struct Picture {
    int size = 0;  // 0: there is no picture
    std::vector<Square> pieces = {};
    std::optional<Square> marked = {};    // the square in question
    std::optional<Square> attacker = {};  // joined to the marked square by a line
    std::string caption = {};             // of the marked square
    std::vector<Square> blocks = {};
    std::vector<Square> looked = {};  // what the code read to decide about the marked square
};

// Each text but the last is one paragraph, with no line breaks.
struct Finding {
    std::string mistake = BasicMistake::wrongResult;
    std::string happened = {};
    Picture picture = {};
    std::string think = {};  // a question or a rule, never the fix
    Place place = {};
    std::size_t moment = 0;  // the event at which it went wrong; events.size() is the very end
    std::string tried = {};
    std::string expected = {};
    std::string quoted = {};  // the compiler's or GoogleTest's own words, line for line

    std::string placeReason = {};  // why it is that line
    bool isSlip = false;           // a small change there is proved to be enough

    // Could the fault lie in code that was written for a later exercise?
    enum class Echo : std::uint8_t { no, perhaps, yes };
    Echo echo = Echo::no;
};

struct Layout {
    Style style = {.unicode = true};
    std::string sourceLine = {};  // shown under the place
    bool compact = false;         // no blank lines
};

// The whole explanation as text, with no final newline.
std::string describe(const Finding& finding, const Layout& layout = {});

}  // namespace nqlab
