// The search for a slip: a few small edits that make a copy of the student's work score better.
#pragma once

#include "core/compile/policy.hpp"
#include "core/slips/edit.hpp"

namespace nqlab {

// What a search needs in order to build and test edited copies.
struct RepairContext {
    const Lab& lab;
    const Host& host;
    Submission submission;  // it always has a header

    [[nodiscard]] CompileResult tryBuilding(const Submission& copy) const {
        return buildEditedCopy(host, copy, declaredCalls(lab, copy));
    }
};

struct Repair {
    Report report;  // of the edited copy
    std::vector<Edit> edits = {};
    std::vector<std::string> changes = {};  // describeChange() of each edit
};

// For code that compiles: one edit that makes the first failing exercise pass, and breaks no test
// that passed.
std::optional<Repair> repairLogic(const RepairContext& context, const Report& report);

// For code that does not: up to three edits that make it compile, or else one that leaves the
// broken part out.
std::optional<Repair> repairSyntax(const RepairContext& context);

}  // namespace nqlab
