// Splits C++ into tokens, without preprocessing it. Any bytes at all are safe.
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

// The index of the bracket that closes tokens[open], or tokens.size().
std::size_t closingBracket(const std::vector<Token>& tokens, std::size_t open);

// Puts `text` in place of the bytes from `begin` to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text = {};
};

// A splice that overlaps an earlier one is dropped. Line ends that one removes are put back after
// it, so no line that follows changes its number.
std::string spliced(std::string_view source, std::vector<Splice> splices);

}  // namespace nqlab
