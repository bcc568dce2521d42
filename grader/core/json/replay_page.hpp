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
};

}  // namespace nqlab
