// Edits that may mend a compiler's first error, each with its cause in a beginner's words.
#pragma once

#include "core/slips/parsed_file.hpp"

namespace nqlab {

struct CompileError {
    const std::vector<ParsedFile>& files;  // the source, and the header
    const ParsedFile& code;                // the one that has the error
    std::size_t token = 0;                 // that the compiler points at
    std::string message = {};

    // The first and the last token on its line.
    [[nodiscard]] std::pair<std::size_t, std::size_t> line() const;
};

// All of the three kinds below, the likeliest first.
std::vector<Edit> syntaxEdits(const CompileError& error);

// The last resort: without the statement that is half typed, and else without the whole function.
std::vector<Edit> omissions(const CompileError& error);

// Brackets that do not pair up.
void addBracketEdits(const CompileError& error, std::vector<Edit>& edits);

// A function whose definition and declaration do not fit each other, or their use.
void addMemberEdits(const CompileError& error, std::vector<Edit>& edits);

// A token that is missing, stray, misspelt or Java's.
void addTokenEdits(const CompileError& error, std::vector<Edit>& edits);

// An edit with its cause.
Edit mendOf(const ParsedFile& code, std::size_t blamed, int oddness, std::vector<Splice> splices,
            std::string cause);

}  // namespace nqlab
