// A run as one self-contained web page.
#pragma once

#include "core/replay/run.hpp"

namespace nqlab {

struct ReplayPage {
    std::string title;
    std::string page;  // the template
    std::string style;
    std::string script;

    [[nodiscard]] std::string render(const Run& run, const Submission& submission) const;
};

}  // namespace nqlab
