#include "core/source/functions.hpp"

#include <algorithm>
#include <map>

#include "core/model/puzzle.hpp"

namespace nqlab {
namespace {

// The tokens of each function's body, by the function's name. Those of both files are under "".
using Bodies = std::map<std::string, std::vector<std::string>>;

Bodies bodiesIn(const Submission& submission) {
    const std::string text = submission.source + "\n" + submission.header.value_or("");
    const std::vector<Token> tokens = tokenize(text);
    Bodies bodies;
    for (const Token& token : tokens) bodies[""].emplace_back(token.text);
    for (const Definition& function : definitionsIn(tokens)) {
        std::vector<std::string>& body = bodies[std::string(tokens[function.name].text)];
        for (std::size_t i = function.open + 1; i < function.close; i++)
            body.emplace_back(tokens[i].text);
    }
    return bodies;
}

}  // namespace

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

std::set<std::string> withHelpers(const Submission& submission, std::set<std::string> functions) {
    const Bodies bodies = bodiesIn(submission);
    std::vector<std::string> unread(functions.begin(), functions.end());
    while (!unread.empty()) {
        const auto body = bodies.find(unread.back());
        unread.pop_back();
        if (body == bodies.end()) continue;
        for (const std::string& token : body->second) {
            const bool isHelper = bodies.contains(token) && !labNames().stubs.contains(token);
            if (isHelper && functions.insert(token).second) unread.push_back(token);
        }
    }
    return functions;
}

std::vector<std::string> tokensOf(const Submission& submission, const std::string& function) {
    Bodies bodies = bodiesIn(submission);
    if (function.empty()) return bodies[""];
    std::vector<std::string> tokens;
    for (const std::string& name : withHelpers(submission, {function}))
        tokens.insert(tokens.end(), bodies[name].begin(), bodies[name].end());
    return tokens;
}

bool usesWord(const Submission& submission, std::string_view word) {
    const std::vector<std::string> tokens = tokensOf(submission, "");
    return std::find(tokens.begin(), tokens.end(), word) != tokens.end();
}

}  // namespace nqlab
