// The edits that may fix a compiler's first error.
#pragma once

#include "engine/edits/edit.hpp"

namespace nqlab {

struct CompileError {
    const StudentCode& files;
    const ParsedFile& code;  // the one that has the error
    std::size_t token = 0;   // the index of the token that the compiler points at
    std::string message = {};

    // The indexes of the first and the last token on the error's line.
    [[nodiscard]] std::pair<std::size_t, std::size_t> line() const;
    // Does the message quote this word?
    [[nodiscard]] bool names(std::string_view word) const;
};

// The edits of all the kinds below, likeliest first.
std::vector<Edit> syntaxEdits(const CompileError& error);

// The last resort: leave out the half-typed statement, or else put its function back as given.
std::vector<Edit> omissions(const CompileError& error);

// For brackets that do not pair up.
void addBracketEdits(const CompileError& error, std::vector<Edit>& edits);

// For a function whose definition, declaration and use do not agree.
void addMemberEdits(const CompileError& error, std::vector<Edit>& edits);

// For a variable that is declared wrongly, and an object that is asked for what it does not have.
void addTypeEdits(const CompileError& error, std::vector<Edit>& edits);

// For a word that is misspelt, or from another language.
void addSpellingEdits(const CompileError& error, std::vector<Edit>& edits);

// For a token that is missing, stray or mistyped.
void addTokenEdits(const CompileError& error, std::vector<Edit>& edits);

}  // namespace nqlab
