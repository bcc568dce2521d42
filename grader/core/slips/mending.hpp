// A copy of the work with a slip mended, and how it does.
#pragma once

#include "core/report/graded.hpp"
#include "core/slips/code.hpp"

namespace nqlab {

// What a search for slips works with.
struct Workshop {
    const Lab& lab;
    const Host& host;
    Submission submission;  // with a header
    std::vector<std::string> calls;
};

struct Mending {
    Report report;
    std::vector<Edit> edits = {};
    std::vector<std::string> changes = {};  // one for each edit: see describeChange
};

// One edit that makes the first failing exercise pass, and breaks nothing that passed.
std::optional<Mending> mendLogic(const Workshop& shop, const Report& report);

// Up to three edits that make the code compile, or else the broken part left out.
std::optional<Mending> mendSyntax(const Workshop& shop);

}  // namespace nqlab
