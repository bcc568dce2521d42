#include "core/source/functions.hpp"

#include <algorithm>

#include "core/model/puzzle.hpp"

namespace nqlab {

std::vector<Definition> definitionsIn(const std::vector<Token>& tokens) {
    std::vector<Definition> found;
    for (std::size_t i = 0; i + 1 < tokens.size(); i++) {
        if (tokens[i].kind != Token::Kind::word || tokens[i + 1].text != "(") continue;
        const std::size_t parametersEnd = closingBracket(tokens, i + 1);
        std::size_t open = parametersEnd + 1;
        while (open < tokens.size() &&
               (tokens[open].kind == Token::Kind::word || tokens[open].text == "->")) {
            open++;
        }
        const bool hasBody = open < tokens.size() && tokens[open].text == "{";
        if (hasBody) found.push_back({i, open, closingBracket(tokens, open)});
        i = hasBody ? found.back().close : parametersEnd;
    }
    return found;
}

// A member comes before a free function of the same name, and that with fewest parameters first.
Place locateFunction(const Submission& submission, const std::string& name) {
    Place best;
    std::pair<bool, std::size_t> bestRank;
    for (const std::string& file : {labNames().source, labNames().header}) {
        const bool isSource = file == labNames().source;
        const std::string text = isSource ? submission.source : submission.header.value_or("");
        const std::vector<Token> tokens = tokenize(text);
        for (const Definition& function : definitionsIn(tokens)) {
            if (tokens[function.name].text != name) continue;
            const bool isFree =
                isSource && (function.name == 0 || tokens[function.name - 1].text != "::");
            std::pair<bool, std::size_t> rank(isFree, 0);
            for (std::size_t i = function.name; i < function.open; i++) {
                rank.second += tokens[i].text == "," ? 1 : 0;
            }
            if (best.line > 0 && rank >= bestRank) continue;
            best = {file, tokens[function.open].line, name};
            bestRank = rank;
        }
    }
    return best;
}

bool usesWord(const Submission& submission, std::string_view word) {
    const std::string text = submission.source + submission.header.value_or("");
    const std::vector<Token> tokens = tokenize(text);
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](const Token& token) { return token.text == word; });
}

}  // namespace nqlab
