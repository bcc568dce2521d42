// Adapts the Markdown pages of a starter repository to the exercises that are switched on.
#pragma once

#include "engine/score/lab.hpp"
#include "publish/bundle.hpp"

namespace nqlab {

// Fills in README.md, points each exercise at the next, and turns each dead link into plain text.
// `courseText` goes under the title of README.md, and of the first exercise, where the site starts.
void adaptPagesToLab(Bundle& bundle, const Lab& lab, const std::string& courseText);

}  // namespace nqlab
