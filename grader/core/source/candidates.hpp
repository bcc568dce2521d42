// Which of an upload's files are the work. A choice that cannot be made is a Refusal.
#pragma once

#include <string>
#include <vector>

#include "core/source/encoding.hpp"
#include "core/source/names.hpp"

namespace nqlab {

struct Candidate {
    std::string path;
    FileKind kind;
    DecodedText decoded;
};

using Candidates = std::vector<const Candidate*>;

// Null if there is none. `passedOver` names the other versions that it outranked.
const Candidate* chooseSource(const Candidates& all, std::string& passedOver);

// Null if none was sent.
const Candidate* chooseHeader(const Candidates& all, const Candidate& source);

// The student's further files that these two include, directly or not.
Candidates chooseIncluded(const Candidates& all, const Candidate& source, const Candidate* header);

// For each of those headers, the source file of the same name beside it, unless that is included.
Candidates chooseCompanions(const Candidates& all, const Candidate& source,
                            const Candidates& included);

// "a.cpp, b.cpp and 3 more", safe to print.
std::string nameList(std::vector<std::string> names);

}  // namespace nqlab
