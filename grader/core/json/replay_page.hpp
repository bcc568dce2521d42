// A run as one self-contained web page.
#pragma once

#include "core/replay/run.hpp"

namespace nqlab {

// The JSON that the player (grader/pages/replay) shows.
std::string replayData(const Run& run, const Submission& submission);

// The player's files, which are joined with a run's data to make the page.
struct ReplayPage {
    std::string title;
    std::string page;  // the template
    std::string style;
    std::string script;

    [[nodiscard]] std::string render(const Run& run, const Submission& submission) const;
    [[nodiscard]] std::string render(const std::string& data) const;
    // The HTML, data and script that show the run inside another page's body.
    [[nodiscard]] std::string embeddable(const std::string& data) const;
};

}  // namespace nqlab
