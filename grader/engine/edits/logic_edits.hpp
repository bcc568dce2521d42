// The edits that undo beginners' slips in code that compiles.
#pragma once

#include "engine/edits/edit.hpp"
#include "engine/model/finding.hpp"

namespace nqlab {

// Every such edit of a submission, likeliest first. If `functions` names any, only those are
// edited. The finding's line orders only edits that are equally likely and earn the same credit,
// since that line can depend on comments and layout, and a mark must not.
Edits logicEdits(const Submission& submission, const Finding& finding,
                 const std::set<std::string>& functions = {});

}  // namespace nqlab
