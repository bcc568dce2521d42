#include "engine/upload/optimiser_hints.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/syntax/directives.hpp"

namespace nqlab {
namespace {

// `words` follow "#pragma", or stand in a _Pragma's quotes.
bool isTuningPragma(const std::vector<Token>& words, std::size_t first) {
    std::string start;
    for (std::size_t i = first; i < words.size() && i < first + 3; i++) {
        start.append(i == first ? "" : " ").append(words[i].text);
        if (isOneOf(start, {"GCC optimize", "GCC target", "GCC visibility", "GCC diagnostic error",
                            "optimize", "clang optimize", "clang attribute"}))
            return true;
    }
    return false;
}

bool isTuningAttribute(std::string_view word) {
    return isOneOf(replaceAll(word, "__", ""),
                   {"optimize", "target", "target_clones", "always_inline", "flatten", "visibility",
                    "no_sanitize", "no_sanitize_coverage"});
}

// An attribute list may have empty places, so only the attribute itself needs to go.
void dropAttributes(const std::vector<Token>& tokens, const std::vector<std::size_t>& closers,
                    std::size_t from, std::size_t to, std::vector<Splice>& splices) {
    for (std::size_t i = from; i < to; i++) {
        if (!isTuningAttribute(tokens[i].text)) continue;
        const std::size_t first = i >= from + 2 && tokens[i - 1].text == "::" ? i - 2 : i;
        if (i + 1 < to && tokens[i + 1].text == "(") i = std::min(closers[i + 1], to - 1);
        splices.push_back({tokens[first].begin, tokens[i].end()});
    }
}

std::vector<Splice> tuningOutsideDirectives(const std::vector<Token>& tokens) {
    const std::vector<std::size_t> closers = pairBrackets(tokens);
    std::vector<Splice> splices;
    for (std::size_t i = 0; i + 3 < tokens.size(); i++) {
        if (tokens[i].text == "_Pragma" &&
            isTuningPragma(tokenize(tokens[i + 2].text.substr(1)), 0)) {
            splices.push_back({tokens[i].begin, tokens[i + 3].end()});
            i += 3;
        } else if (tokens[i].text == "__attribute__" ||
                   (tokens[i].text == "[" && tokens[i + 1].text == "[")) {
            const std::size_t end = closers[i + 1];
            dropAttributes(tokens, closers, i + 2, end, splices);
            i = end;
        }
    }
    return splices;
}

}  // namespace

std::vector<Splice> removeOptimiserHints(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source);
    std::vector<Splice> splices = tuningOutsideDirectives(tokens);
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::directive) continue;
        const std::vector<Token> words = wordsOf(token);
        if (!words.empty() && words[0].text == "pragma" && isTuningPragma(words, 1)) {
            splices.push_back({token.begin, token.begin, "// "});
        } else {
            for (const Splice& inMacro : tuningOutsideDirectives(words)) splices.push_back(inMacro);
        }
    }
    return splices;
}

}  // namespace nqlab
