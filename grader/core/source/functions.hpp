// Finds the functions that a file defines, by its tokens alone.
#pragma once

#include "core/model/submission.hpp"
#include "core/model/trace.hpp"
#include "core/source/tokens.hpp"

namespace nqlab {

// Indexes into the tokens.
struct Definition {
    std::size_t name = 0;
    std::size_t open = 0;   // the body's {
    std::size_t close = 0;  // its }, or tokens.size()
};

// Those at the top level, or in a class or a namespace.
std::vector<Definition> definitionsIn(const std::vector<Token>& tokens);

// Where the body of the lab's function of that name begins. No place if it is not written.
Place locateFunction(const Submission& submission, const std::string& name);

// Is the word in the source or the header, outside their comments?
bool usesWord(const Submission& submission, std::string_view word);

}  // namespace nqlab
