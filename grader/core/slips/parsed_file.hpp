// A student's file, split into functions and statements. The parser knows brackets and keywords but
// not types, so it also works on code that does not compile.
#pragma once

#include <optional>

#include "core/source/functions.hpp"

namespace nqlab {

// Every position here is an index into the file's tokens.
struct Statement {
    enum class Kind : std::uint8_t { simple, declaration, block, branch, loop, label };

    Kind kind = Kind::simple;
    std::size_t first = 0;
    std::size_t last = 0;
    // The ( and ) around the condition of a branch or a loop.
    std::size_t open = 0;
    std::size_t close = 0;
    // A block's statements, a loop's body, or the one or two branches of an if.
    std::vector<Statement> parts = {};

    [[nodiscard]] bool holds(std::size_t token) const { return first <= token && token <= last; }
};

struct ParsedFunction {
    std::size_t name = 0;  // the index of its name's token
    Statement body;
};

// The tokens point into `source`, which must outlive this. `token`, `first` and `last` are indexes
// into them.
class ParsedFile {
public:
    ParsedFile(std::string fileName, std::string_view source);

    // A token's text, or "" past either end of the file.
    [[nodiscard]] std::string_view at(std::size_t token) const;
    [[nodiscard]] bool isWord(std::size_t token) const;
    [[nodiscard]] std::string_view textOf(std::size_t first, std::size_t last) const;

    // Splices that replace a run of tokens, or insert text before or after one.
    [[nodiscard]] Splice replacing(std::size_t first, std::size_t last, std::string with) const;
    [[nodiscard]] Splice before(std::size_t token, std::string words) const;
    [[nodiscard]] Splice after(std::size_t token, std::string words) const;

    // The block that starts at this {, wherever that is. It reads more than `functions` holds,
    // since those are for editing: a label or a directive is a statement, and `MACRO(...) {...}` a
    // loop.
    [[nodiscard]] std::optional<Statement> blockAt(std::size_t open) const;

    // The statements that contain a token, outermost first.
    [[nodiscard]] std::vector<const Statement*> around(std::size_t token) const;
    // The name of the function that contains this line, or "".
    [[nodiscard]] std::string functionOn(int line) const;

    std::string name;
    std::string_view text;
    std::vector<Token> tokens;
    std::vector<ParsedFunction> functions;  // without any that could not be split into statements
};

// The source file, and then the header. The submission must have its header.
std::vector<ParsedFile> parseFiles(const Submission& submission);

// Which of those two files a place is in.
const ParsedFile& fileOf(const Place& place, const std::vector<ParsedFile>& files);

bool isKeyword(std::string_view word);
bool isComparison(std::string_view token);
bool isNull(std::string_view token);

}  // namespace nqlab
