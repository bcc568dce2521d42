// Boards as plain-text pictures.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/model/geometry.hpp"

namespace kit {

struct Picture {
    int size = 0;
    std::vector<Square> queens = {};
    std::optional<Square> marked = {};    // in brackets: [Q] on a queen, otherwise [?]
    std::optional<Square> attacker = {};  // joined to the marked square by a line
    std::string caption = {};             // beside the marked row
};

// Every line is indented and ends with a newline.
std::string draw(const Picture& picture);

}  // namespace kit
