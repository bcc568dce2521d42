// Many edits in one compile. Each statement that has any becomes a choice between its edited copies
// and itself, made as the code runs: variant n is the submission with edits[n - 1].
#pragma once

#include <map>

#include "core/slips/edit.hpp"

namespace nqlab {

struct Variants {
    Submission all;
    // Each copy has a line to itself. By file and line, the index of its edit.
    std::map<std::pair<std::string, int>, std::size_t> editOnLine = {};
};

// Each edit must be of one file, and within one function's body.
Variants variantsOf(const Submission& submission, const std::vector<Edit>& edits);

}  // namespace nqlab
