#include "engine/syntax/directives.hpp"

#include <span>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

using Words = std::span<const Token>;

int valueOfWord(std::string_view word, const Macros& macros) {
    if (const auto macro = macros.find(word); macro != macros.end()) return macro->second;
    if (word == "__cplusplus") return 202002;
    return parseInt(word.substr(0, word.find('L')))
        .value_or(isOneOf(word, {"true", "__GNUC__", "__linux__", "__unix__"}) ? 1 : 0);
}

bool isDefined(std::string_view word, const Macros& macros) {
    return macros.contains(word) || valueOfWord(word, macros) != 0;
}

const std::vector<std::string> operatorsLoosestFirst[] = {
    {"||"}, {"&&"}, {"<", "<=", ">", ">=", "==", "!="}};

int applyOperator(std::string_view symbol, int left, int right) {
    if (symbol == "||") return left != 0 || right != 0;
    if (symbol == "&&") return left != 0 && right != 0;
    if (left == right) return isOneOf(symbol, {"==", "<=", ">="});
    return symbol == "!=" || symbol.starts_with(left < right ? "<" : ">");
}

// The value of an #if's condition. It knows logic and comparisons, and takes all else as true.
int evaluate(Words words, const Macros& macros) {
    constexpr std::size_t longestCondition = 100;
    if (words.empty() || words.size() > longestCondition) return 1;
    // The condition is split at its loosest operator.
    for (const std::vector<std::string>& operators : operatorsLoosestFirst) {
        int depth = 0;
        for (std::size_t i = 0; i < words.size(); i++) {
            const std::string_view word = words[i].text;
            depth += int{word == "("} - int{word == ")"};
            if (depth == 0 && among(operators, word))
                return applyOperator(word, evaluate(words.first(i), macros),
                                     evaluate(words.subspan(i + 1), macros));
        }
    }
    if (words[0].text == "!") return evaluate(words.subspan(1), macros) == 0;
    if (words.size() == 1) return valueOfWord(words[0].text, macros);
    if (words[0].text == "(") return evaluate(words.subspan(1, words.size() - 2), macros);
    return words[0].text != "defined" || isDefined(words[words.size() / 2].text, macros);
}

// Has an #if come to the branch that the compiler takes?
enum class Branch : std::uint8_t { notYet, taken, passed };

// Follows one directive. `open` has a Branch for each #if around it, after one for the whole file.
void follow(Words words, std::vector<Branch>& open, Macros& macros) {
    if (words.empty()) return;
    const std::string_view name = words[0].text;
    const std::string subject(words.size() > 1 ? words[1].text : "");
    const bool isActive = open.back() == Branch::taken;
    const bool holds = name.ends_with("def") ? isDefined(subject, macros) != name.ends_with("ndef")
                                             : evaluate(words.subspan(1), macros) != 0;
    const Branch ifReached = holds ? Branch::taken : Branch::notYet;
    if (isOneOf(name, {"if", "ifdef", "ifndef"})) {
        open.push_back(isActive ? ifReached : Branch::passed);
    } else if (isOneOf(name, {"elif", "else"}) && open.size() > 1) {
        open.back() = open.back() == Branch::notYet ? ifReached : Branch::passed;
    } else if (name == "endif" && open.size() > 1) {
        open.pop_back();
    } else if (name == "define" && isActive && !subject.empty()) {
        macros[subject] = evaluate(words.subspan(2), macros);
    } else if (name == "undef" && isActive) {
        macros.erase(subject);
    }
}

}  // namespace

std::vector<Token> wordsOf(const Token& directive) {
    std::vector<Token> words = tokenize(directive.text.substr(1));
    for (Token& word : words) word.begin += directive.begin + 1;
    return words;
}

std::vector<Include> includesIn(std::string_view source) {
    std::vector<Include> includes;
    for (const Token& token : tokenize(source)) {
        if (token.kind != Token::Kind::directive) continue;
        const std::vector<Token> words = wordsOf(token);
        if (words.size() < 2 || words[0].text != "include") continue;
        const std::string_view rest = token.text.substr(words[1].begin - token.begin);
        const std::size_t end = rest.find_first_of("\">", 1);
        if ((rest[0] == '"' || rest[0] == '<') && end != std::string_view::npos)
            includes.push_back({rest.substr(0, end + 1), words[1].begin, token.begin});
    }
    return includes;
}

std::vector<Token> activeTokens(std::string_view source, Macros& macros) {
    std::vector<Token> active;
    std::vector<Branch> open = {Branch::taken};
    for (const Token& token : tokenize(source)) {
        if (token.kind == Token::Kind::directive) {
            follow(wordsOf(token), open, macros);
        } else if (open.back() == Branch::taken) {
            active.push_back(token);
        }
    }
    return active;
}

}  // namespace nqlab
