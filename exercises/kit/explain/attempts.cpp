#include "kit/explain/attempts.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"

namespace kit {

using nqlab::isOneOf;

bool hasSearchLoop(const Trace& trace) {
    if (!trace.code) return false;
    const std::set<std::string> search = trace.code().withHelpers({Function::placeQueen});
    const auto isLoop = [](const nqlab::Statement* each) {
        return each->kind == nqlab::Statement::Kind::loop;
    };
    for (const nqlab::ParsedFile* code : trace.code().files()) {
        for (std::size_t at = 0; at < code->tokens.size(); at++) {
            if (!isOneOf(code->at(at), {Function::addQueen, Function::locationIsOK})) continue;
            const std::vector<const nqlab::Statement*> nest = code->around(at);
            if (std::any_of(nest.begin(), nest.end(), isLoop) &&
                search.contains(code->outermostFunctionAt(at)->name))
                return true;
        }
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
