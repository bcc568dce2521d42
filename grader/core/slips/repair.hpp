// A copy of the work with a slip mended, and how it does.
#pragma once

#include "core/report/host.hpp"
#include "core/slips/parsed_file.hpp"

namespace nqlab {

// What a search for slips works with.
struct RepairContext {
    const Lab& lab;
    const Host& host;
    Submission submission;  // with a header
    std::vector<std::string> calls;
};

struct Repair {
    Report report;
    std::vector<Edit> edits = {};
    std::vector<std::string> changes = {};  // one for each edit: see describeChange
};

// One edit that makes the first failing exercise pass, and breaks nothing that passed.
std::optional<Repair> repairLogic(const RepairContext& context, const Report& report);

// Up to three edits that make the code compile, or else the broken part left out.
std::optional<Repair> repairSyntax(const RepairContext& context);

}  // namespace nqlab
