// Chooses which files of an upload to compile. Throws a Refusal if two files are equally good.
#pragma once

#include <string>
#include <vector>

#include "engine/upload/names.hpp"

namespace nqlab {

// A file that holds C++, or may.
struct Candidate {
    std::string path;
    FileKind kind;
    std::string text;
    std::vector<std::string> forms;  // see DecodedText
};

using Candidates = std::vector<const Candidate*>;

// The lab's source file, or null. `passedOver` gets the names of any other versions of it.
const Candidate* chooseSource(const Candidates& all, std::string& passedOver);

// The lab's header that goes with that source, or null if none was sent.
const Candidate* chooseHeader(const Candidates& all, const Candidate& source);

// The student's other files that the source and the header include, directly or not.
Candidates chooseIncluded(const Candidates& all, const Candidate& source, const Candidate* header);

// For each included header such as helpers.hpp, the helpers.cpp beside it, unless that is included
// too.
Candidates chooseCompanions(const Candidates& all, const Candidate& source,
                            const Candidates& included);

// Lists file names for a message, safe to print: "a.cpp, b.cpp and 3 more".
std::string nameList(std::vector<std::string> names);

}  // namespace nqlab
