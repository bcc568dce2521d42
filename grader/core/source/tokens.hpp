// Splits C++ into tokens, without preprocessing it. It is safe for any input.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

struct Token {
    enum class Kind : std::uint8_t { word, number, literal, symbol, directive };

    Kind kind = Kind::symbol;
    std::string_view text;  // within the source; a directive is its whole line
    std::size_t begin = 0;
    int line = 1;

    [[nodiscard]] std::size_t end() const { return begin + text.size(); }
};

// Comments and white space give no token.
std::vector<Token> tokenize(std::string_view source);

// The same code on one line, without the comments, which could swallow what follows.
std::string onOneLine(std::string_view text);

// The index of the bracket that closes tokens[open], or tokens.size().
std::size_t closingBracket(const std::vector<Token>& tokens, std::size_t open);

// A change to a text: `text` replaces the bytes from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text = {};
};

// Applies the splices. One that overlaps an earlier one is skipped. Newlines that a splice removes
// are put back after it, so later lines keep their numbers.
std::string spliced(std::string_view source, std::vector<Splice> splices);

}  // namespace nqlab
