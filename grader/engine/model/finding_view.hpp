// A finding as its reader sees it. The terminal, GitHub, the feedback page, the replay and the site
// all draw this one value, and choose no words of their own.
#pragma once

#include "engine/base/style.hpp"
#include "engine/model/finding.hpp"

namespace nqlab {

struct Paragraph {
    enum class Kind : std::uint8_t {
        summary,     // a plain sentence or two; the board goes after it
        quotation,   // another program's output, whose lines are kept
        place,       // where to look
        background,  // what the test did and expected
        advice,      // what to think about or do next
        command,     // something to type or open, which is never broken over lines
    };

    Kind kind = Kind::summary;
    std::string text;
    std::string label;  // such as "Think", or ""
};

struct FindingView {
    std::string title;
    Tone tone = Tone::bad;
    std::vector<Paragraph> paragraphs;
    Place place = {};
    std::string placeReason;  // for an editor to show at that line
    Picture board = {};

    // Does nothing if the text is empty.
    void add(Paragraph::Kind kind, std::string text, std::string label = {});
};

// What a student reads in place of a mistake's id. An exercise's own id is spelt out:
// "wall-removed" is "Wall removed".
std::string mistakeTitle(const std::string& mistake);

// The same for a test's name: "BacksOutOfADeadEnd" is "Backs out of a dead end".
std::string testTitle(const std::string& name);

// Its title is the mistake's.
FindingView viewOf(const Finding& finding);

struct TextLayout {
    Style style = {.unicode = true};
    std::string sourceLine;  // shown under the place
    bool compact = false;    // with no blank lines
};

// The paragraphs and the board as plain text, with no title and no final newline.
std::string toText(const FindingView& view, const TextLayout& layout = {});

inline std::string describe(const Finding& finding, const TextLayout& layout = {}) {
    return toText(viewOf(finding), layout);
}

}  // namespace nqlab
