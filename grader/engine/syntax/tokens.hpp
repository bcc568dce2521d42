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

// For each token, the index of the bracket that closes it, or tokens.size(). A token that opens no
// bracket gets its own index.
std::vector<std::size_t> pairBrackets(const std::vector<Token>& tokens);

// One of the keywords that beginners use.
bool isKeyword(std::string_view word);
bool isComparison(std::string_view token);
bool isNull(std::string_view token);
// A word such as `return` or `else`. It is never a type or a function's name.
bool precedesExpression(std::string_view word);

// The words that names and comments are made of, in lower case: upLeft gives "up" and "left".
std::vector<std::string> englishWordsIn(std::string_view text);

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
