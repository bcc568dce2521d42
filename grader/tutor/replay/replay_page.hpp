// A run as one self-contained web page.
#pragma once

#include "tutor/replay/run.hpp"

namespace nqlab {

// The JSON that the player (grader/tutor/player) shows. An empty submission gives one with no
// source.
std::string replayData(const Run& run, const Submission& submission);

// A page for a room opens in the presenting mode.
enum class Audience : std::uint8_t { student, room };

// The player's files, which are joined with a run's data to make the page.
struct ReplayPage {
    std::string title;
    std::string page;  // the template
    std::string style;
    std::string script;

    [[nodiscard]] std::string render(const std::string& data,
                                     Audience audience = Audience::student) const;
    // The player's HTML and script, for another page's body; and `data`, in the element "run".
    [[nodiscard]] std::string embeddable(const std::string& data) const;
};

}  // namespace nqlab
