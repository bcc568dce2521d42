// The board as lines of text.
#pragma once

#include "engine/model/puzzle.hpp"

namespace kit {

// For an explanation. The marked square is in brackets: [Q] on a queen, otherwise [?].
std::vector<std::string> drawPicture(const nqlab::Picture& picture, const nqlab::Style& style);

// For an animation, in color where there is any.
std::vector<std::string> drawBoardState(const nqlab::BoardState& state, const nqlab::Style& style);

}  // namespace kit
