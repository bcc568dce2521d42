// A run as one self-contained web page.
#pragma once

#include <string>

#include "replay/run.hpp"

namespace nqlab {

class ReplayPage {
public:
    explicit ReplayPage(const Home& home);

    [[nodiscard]] std::string render(const Run& run, const Graded& graded) const;

private:
    std::string page;
    std::string style;
    std::string script;
};

}  // namespace nqlab
