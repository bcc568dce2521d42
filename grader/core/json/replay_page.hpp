// A run as one self-contained web page.
#pragma once

#include "core/replay/run.hpp"

namespace nqlab {

// For the player, as JSON.
std::string replayData(const Run& run, const Submission& submission);

struct ReplayPage {
    std::string title;
    std::string page;  // the template
    std::string style;
    std::string script;

    [[nodiscard]] std::string render(const Run& run, const Submission& submission) const;
    [[nodiscard]] std::string render(const std::string& data) const;
    // What another page needs in its body to show that run: the template, the data and the script.
    [[nodiscard]] std::string embeddable(const std::string& data) const;
};

}  // namespace nqlab
