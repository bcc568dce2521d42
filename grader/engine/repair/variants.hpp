// Puts many edits into one program, so that one compile can test them all. Each statement that has
// edits is replaced by a choice, made at run time, between its edited copies and the original.
// Variant n behaves as the submission with edits[n - 1] applied, and variant 0 as the submission
// itself.
#pragma once

#include "engine/edits/edit.hpp"

namespace nqlab {

// Each edited copy has a line to itself, whose number is this plus the index of its edit. So a
// compile error shows which edit to drop.
constexpr int firstVariantLine = 2'000'000;

// The program that holds every variant. Each edit must change only one file, and lie within one
// function's body.
Submission variantsOf(const Submission& submission, const Edits& edits);

}  // namespace nqlab
