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

    std::size_t end() const { return begin + text.size(); }
};

// Comments and white space give no token.
std::vector<Token> tokenize(std::string_view source);

// For each token, the index of the bracket that closes it, or tokens.size(). A token that opens no
// bracket gets its own index.
std::vector<std::size_t> pairBrackets(const std::vector<Token>& tokens);

// The words that names and comments are made of, in lower case: upLeft gives "up" and "left".
std::vector<std::string> englishWordsIn(std::string_view text);

// A change to a text: `text` replaces the bytes from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};
using Splices = std::vector<Splice>;

// Applies the splices. One that overlaps an earlier one is skipped. Newlines that a splice removes
// are put back after it, so later lines keep their numbers.
std::string spliced(std::string_view source, Splices splices);

}  // namespace nqlab
