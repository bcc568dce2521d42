// Finds the functions that a file defines, by its tokens alone.
#pragma once

#include <set>

#include "core/model/submission.hpp"
#include "core/model/trace.hpp"
#include "core/source/tokens.hpp"

namespace nqlab {

// A function's definition, as indexes into the file's tokens.
struct Definition {
    std::size_t name = 0;
    std::size_t open = 0;   // the body's {
    std::size_t close = 0;  // its }, or tokens.size()
};

// The functions that are defined at the top level, in a class or in a namespace.
std::vector<Definition> definitionsIn(const std::vector<Token>& tokens);

// Where the student's definition of this function begins. The line is 0 if there is none.
Place locateFunction(const Submission& submission, const std::string& name);

// These functions, and the student's own helpers that they use, directly or through other helpers.
// The functions that the lab hands out do not count as helpers.
std::set<std::string> withHelpers(const Submission& submission, std::set<std::string> functions);

// The tokens in the bodies of a function and its helpers. With "" for the function, all the tokens
// of the source and the header.
std::vector<std::string> tokensOf(const Submission& submission, const std::string& function);

// Is the word in the source or the header, outside their comments?
bool usesWord(const Submission& submission, std::string_view word);

}  // namespace nqlab
