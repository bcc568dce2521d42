// Fills in a ParsedFile. Only this folder uses it. Each function reads from the token `at` or
// `first`, and stops before `end`.
#pragma once

#include <optional>

#include "engine/syntax/parsed_file.hpp"

namespace nqlab {

class Parser {
public:
    explicit Parser(ParsedFile& code) : code(code) {}

    // What stands outside any function: in the file, a namespace or the class `owner`.
    void readScope(std::size_t at, std::size_t end, std::optional<std::string_view> owner = {});

private:
    // Anything deeper is left unread, so that no file can overflow the stack. Each `else if` is one
    // level, and a program of variants has a few hundred in a row.
    static constexpr int deepestNesting = 500;

    // In functions.cpp. Those that return a token return the last one that they have read.
    [[nodiscard]] std::optional<ParsedFunction> signatureAt(std::size_t first,
                                                            std::size_t head) const;
    [[nodiscard]] std::optional<ParsedFunction> lambdaAt(std::size_t at) const;
    [[nodiscard]] std::size_t endOfUnclosedBody(std::size_t open, std::size_t end) const;
    std::size_t readFunction(ParsedFunction function, std::size_t end);
    std::size_t readClass(std::size_t first, std::size_t open, std::size_t end);
    void readLambdas(std::size_t at, std::size_t end);

    // In statements.cpp.
    Statement readStatement(std::size_t at, std::size_t end);
    Statement readBlock(std::size_t open, std::size_t last);
    Statement readHeaded(std::size_t first, std::size_t open, std::size_t end);
    Statement readDoWhile(std::size_t first, std::size_t end);
    Statement readTry(std::size_t first, std::size_t end);
    Statement readSimple(std::size_t first, std::size_t end);

    // In declarations.cpp. `common` has the site and the end of the scope. In the condition of an
    // if or a while, only a variable with a value can be declared. Returns false for an expression.
    bool readDeclaration(std::size_t first, std::size_t end, const Variable& common,
                         bool needsValue = false);
    [[nodiscard]] bool namesVariable(std::size_t at) const;

    ParsedFile& code;
    int depth = 0;
    bool isInConstexpr = false;
};

}  // namespace nqlab
