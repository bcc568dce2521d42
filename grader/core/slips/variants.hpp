// Puts many edits into one program, so that one compile can test them all. Each statement that has
// edits is replaced by a choice, made at run time, between its edited copies and the original.
// Variant n behaves as the submission with edits[n - 1] applied, and variant 0 as the submission
// itself.
#pragma once

#include <map>

#include "core/slips/edit.hpp"

namespace nqlab {

struct Variants {
    Submission all;  // the program that holds every variant
    // The index of the edit on each file and line of that program. Each edited copy has a line to
    // itself, so a compile error shows which edit to drop.
    std::map<std::pair<std::string, int>, std::size_t> editOnLine = {};
};

// Each edit must change only one file, and lie within one function's body.
Variants variantsOf(const Submission& submission, const std::vector<Edit>& edits);

}  // namespace nqlab
