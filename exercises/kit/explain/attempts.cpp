#include "kit/explain/attempts.hpp"

#include "core/base/text.hpp"

namespace kit {

using nqlab::isOneOf;

bool hasSearchLoop(const Trace& trace) {
    int depth = 0;                 // of brackets
    std::optional<int> loopDepth;  // of the outermost loop that the token is in
    for (const std::string& token : tokensOf(trace, Function::placeQueen)) {
        if (!loopDepth && isOneOf(token, {"for", "while", "do"})) loopDepth = depth;
        if (loopDepth && isOneOf(token, {Function::addQueen, Function::locationIsOK})) return true;
        depth += int{isOneOf(token, {"(", "{"})} - int{isOneOf(token, {")", "}"})};
        if (loopDepth >= depth && isOneOf(token, {";", "}"})) loopDepth.reset();
    }
    return false;
}

bool hasCodeForColumns(const Trace& trace) {
    return mentions(trace, Function::locationIsOK,
                    {"isEmpty", "objectAt", "allObjects", "for", "while"});
}

// A check of the column needs one sum or difference at most, apart from adding or taking 1.
bool hasCodeForDiagonals(const Trace& trace) {
    const std::vector<std::string> tokens = tokensOf(trace, Function::locationIsOK);
    const auto isAt = [&](std::size_t i, std::initializer_list<std::string_view> words) {
        return i < tokens.size() && isOneOf(tokens[i], words);
    };
    int sums = 0;
    for (std::size_t i = 0; i < tokens.size(); i++) {
        if (isAt(i, {"+", "-", "/"}) && !isAt(i + 1, {"1"})) sums++;
        const bool stepsTwo = isAt(i, {"++", "--"}) && isAt(i + 3, {"++", "--"}) &&
                              (isAt(i + 1, {",", ";"}) || isAt(i + 2, {",", ";"}));
        if (stepsTwo) return true;
    }
    return sums > 1;
}

}  // namespace kit
