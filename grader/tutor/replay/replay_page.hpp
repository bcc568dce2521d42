// A run as one self-contained web page.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tutor/replay/run.hpp"

namespace nqlab {

// The JSON that the player shows, whose type is in tutor/player/run.d.ts; and the same as text. An
// empty submission gives a replay with no source.
nlohmann::ordered_json replayJson(const Run& run, const Submission& submission);
std::string replayData(const Run& run, const Submission& submission);

// A page for a room opens in the presenting mode.
enum class Audience : std::uint8_t { student, room };

// The player's files, which are joined with a run's data to make the page.
struct ReplayPage {
    std::string title;
    std::string page;  // replay.html, with {fields} for fmt
    std::string style;
    std::string script;

    std::string render(const std::string& data, Audience audience = Audience::student) const;
    // The player's HTML and script, for another page's body; and `data`, in the element "run".
    std::string embeddable(const std::string& data) const;
};

}  // namespace nqlab
