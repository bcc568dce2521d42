// A submission's source and header, parsed together, and the questions that span both.
#pragma once

#include <set>

#include "engine/model/submission.hpp"
#include "engine/model/trace.hpp"
#include "engine/syntax/parsed_file.hpp"

namespace nqlab {

class StudentCode {
public:
    explicit StudentCode(const Submission& submission);

    const ParsedFile& fileOf(const Place& place) const;
    std::vector<const ParsedFile*> files() const { return {&source, &header}; }

    // The whole of a function, by the line of its {. That is 0 if it is not defined.
    Place locate(const std::string& function) const;

    // These functions, and the student's own helpers that they use, directly or through other
    // helpers. The functions that the lab hands out do not count as helpers.
    std::set<std::string> withHelpers(std::set<std::string> functions) const;

    // The tokens in the bodies of a function and its helpers, without the statements that only
    // print. With "" for the function, all the tokens of both files.
    std::vector<std::string> tokensOf(const std::string& function) const;

    // Is this word among the tokens of either file?
    bool uses(std::string_view word) const;

    // Does it use random numbers?
    bool usesChance() const;

    ParsedFile header;
    ParsedFile source;
};

}  // namespace nqlab
