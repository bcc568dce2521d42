#include "core/source/optimiser_hints.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

// `words` is what follows "#pragma", or stands in a _Pragma's quotes.
bool isTuningPragma(std::string_view words) {
    const std::string packed = withoutBlanks(words);
    const auto starts = [&packed](const char* start) { return packed.starts_with(start); };
    const auto all = {"GCCoptimize", "GCCtarget",     "GCCvisibility", "GCCdiagnosticerror",
                      "optimize",    "clangoptimize", "clangattribute"};
    return std::any_of(all.begin(), all.end(), starts);
}

bool isTuningAttribute(std::string_view word) {
    return isOneOf(replaceAll(word, "__", ""),
                   {"optimize", "target", "target_clones", "always_inline", "flatten", "visibility",
                    "no_sanitize", "no_sanitize_coverage"});
}

// An attribute list may have empty places, so only the attribute itself needs to go.
void dropAttributes(const std::vector<Token>& tokens, std::size_t from, std::size_t to,
                    std::vector<Splice>& splices) {
    for (std::size_t i = from; i < to; i++) {
        if (!isTuningAttribute(tokens[i].text)) continue;
        const std::size_t first = i >= from + 2 && tokens[i - 1].text == "::" ? i - 2 : i;
        if (i + 1 < to && tokens[i + 1].text == "(")
            i = std::min(closingBracket(tokens, i + 1), to - 1);
        splices.push_back({tokens[first].begin, tokens[i].end()});
    }
}

std::vector<Splice> tuningOutsideDirectives(const std::vector<Token>& tokens) {
    std::vector<Splice> splices;
    for (std::size_t i = 0; i + 3 < tokens.size(); i++) {
        if (tokens[i].text == "_Pragma" && isTuningPragma(tokens[i + 2].text.substr(1))) {
            splices.push_back({tokens[i].begin, tokens[i + 3].end()});
            i += 3;
        } else if (tokens[i].text == "__attribute__" ||
                   (tokens[i].text == "[" && tokens[i + 1].text == "[")) {
            const std::size_t end = closingBracket(tokens, i + 1);
            dropAttributes(tokens, i + 2, end, splices);
            i = end;
        }
    }
    return splices;
}

}  // namespace

std::vector<Splice> removeOptimiserHints(const std::vector<Token>& tokens) {
    std::vector<Splice> splices = tuningOutsideDirectives(tokens);
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::directive) continue;
        const std::string_view words = trim(token.text.substr(1));
        if (words.starts_with("pragma") && isTuningPragma(words.substr(6))) {
            splices.push_back({token.begin, token.begin, "// "});
        } else if (words.starts_with("define")) {
            for (const Splice& inner : tuningOutsideDirectives(tokenize(token.text.substr(1)))) {
                splices.push_back({token.begin + 1 + inner.begin, token.begin + 1 + inner.end});
            }
        }
    }
    return splices;
}

}  // namespace nqlab
