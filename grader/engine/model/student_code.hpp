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

    [[nodiscard]] const ParsedFile& fileOf(const Place& place) const;
    [[nodiscard]] std::vector<const ParsedFile*> files() const { return {&source, &header}; }

    // The whole of a function, by the line of its {. That is 0 if it is not defined.
    [[nodiscard]] Place locate(const std::string& function) const;

    // These functions, and the student's own helpers that they use, directly or through other
    // helpers. The functions that the lab hands out do not count as helpers.
    [[nodiscard]] std::set<std::string> withHelpers(std::set<std::string> functions) const;

    // The tokens in the bodies of a function and its helpers, without the statements that only
    // print. With "" for the function, all the tokens of both files.
    [[nodiscard]] std::vector<std::string> tokensOf(const std::string& function) const;

    // Is one of these words among the tokens of either file?
    [[nodiscard]] bool uses(std::initializer_list<std::string_view> words) const;

    // Does it use random numbers?
    [[nodiscard]] bool usesChance() const;

    ParsedFile header;
    ParsedFile source;
};

}  // namespace nqlab
