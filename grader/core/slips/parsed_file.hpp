// A student's file, split into functions and statements. It knows brackets and keywords, not types.
#pragma once

#include "core/source/functions.hpp"

namespace nqlab {

// Its numbers are indexes into the file's tokens.
struct Statement {
    enum class Kind : std::uint8_t { simple, declaration, block, branch, loop };

    Kind kind = Kind::simple;
    std::size_t first = 0;
    std::size_t last = 0;
    // The round brackets of a branch or a loop.
    std::size_t open = 0;
    std::size_t close = 0;
    std::vector<Statement> parts =
        {};  // a block's statements, a loop's body, or one or two branches

    [[nodiscard]] bool holds(std::size_t token) const { return first <= token && token <= last; }
};

struct ParsedFunction {
    std::size_t name = 0;
    Statement body;
};

// Its tokens point into the text, which must outlast it.
class ParsedFile {
public:
    ParsedFile(std::string fileName, std::string_view source);

    // "" past either end.
    [[nodiscard]] std::string_view at(std::size_t token) const;
    [[nodiscard]] bool isWord(std::size_t token) const;
    [[nodiscard]] std::string_view textOf(std::size_t first, std::size_t last) const;

    [[nodiscard]] Splice replacing(std::size_t first, std::size_t last, std::string with) const;
    [[nodiscard]] Splice before(std::size_t token, std::string words) const;
    [[nodiscard]] Splice after(std::size_t token, std::string words) const;

    // The statements that hold a token, outermost first.
    [[nodiscard]] std::vector<const Statement*> around(std::size_t token) const;
    // The name of the function that has this line, or "".
    [[nodiscard]] std::string functionOn(int line) const;

    std::string file;
    std::string_view text;
    std::vector<Token> tokens;
    std::vector<ParsedFunction> functions;  // only those that could be split
};

// The source, and then the header, which must be there.
std::vector<ParsedFile> parseFiles(const Submission& submission);

bool isKeyword(std::string_view word);

// A small change to a submission.
struct Edit {
    std::vector<Splice> source = {};
    std::vector<Splice> header = {};
    Place place = {};
    int oddness = 0;         // how unlikely a slip it would mend; lower is tried first
    bool regroups = false;   // it changes which statements belong to which
    bool omits = false;      // it gives up on broken code; `cause` then says which
    std::string cause = {};  // in a beginner's words, for code that does not compile
};

// An edit of `code`, blamed on the line of a token.
Edit editOf(const ParsedFile& code, std::size_t blamed, int oddness, std::vector<Splice> splices);

Submission edited(Submission submission, const Edit& edit);

// The lines that an edit changes: "old  =>  new".
std::string describeChange(const Submission& submission, const Edit& edit);

}  // namespace nqlab
