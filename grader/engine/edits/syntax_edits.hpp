// The edits that may fix a compiler's first error.
#pragma once

#include "engine/edits/edit.hpp"

namespace nqlab {

struct CompileError {
    const StudentCode& files;
    Cursor at;  // the token that the compiler points at
    std::string message;

    // The tokens of its line, and up to `earlier` of those before.
    Span line(std::size_t earlier = 0) const;
    // Does the message have any one of these phrases?
    bool says(auto... phrases) const { return (contains(message, phrases) || ...); }
    // Does it quote this word?
    bool names(std::string_view word) const { return says("'" + std::string(word) + "'"); }
};

// Likeliest first.
Edits syntaxEdits(const CompileError& error);

// The last resort: leave out the half-typed statement, or else put its function back as given.
Edits omissions(const CompileError& error);

}  // namespace nqlab
