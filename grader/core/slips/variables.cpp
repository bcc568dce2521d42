#include "core/slips/variables.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

// The type that the word at `at` is declared with, or "" if this is only a use of it.
std::string_view declaredType(const ParsedFile& code, std::size_t at) {
    if (!code.isWord(at) || isKeyword(code.at(at)) ||
        !isOneOf(code.at(at + 1), {"=", ";", ",", ")", "(", "{", ":"})) {
        return "";
    }
    std::size_t type = at - 1;
    const bool indirect = isOneOf(code.at(type), {"&", "*"});
    if (indirect) type--;
    if (!code.isWord(type) ||
        isOneOf(code.at(type), {"return", "else", "new", "class", "struct", "namespace"}) ||
        (indirect && !isOneOf(code.at(type - 1), {"const", "(", ",", ";", "{", "}"}))) {
        return "";
    }
    const bool whole = isOneOf(code.at(type), {"int", "long", "short", "unsigned", "size_t"}) ||
                       (code.at(type) == "auto" && !indirect && code.at(at + 1) == "=");
    return whole ? "int" : code.at(type);
}

// Nothing for the name of a function, and for a parameter of one that has no body here.
std::optional<std::size_t> scopeEndOf(const ParsedFile& code, std::size_t at) {
    const std::vector<const Statement*> nest = code.around(at);
    for (auto inner = nest.rbegin(); inner != nest.rend(); ++inner) {
        if ((*inner)->kind != Statement::Kind::declaration) return (*inner)->last;
    }
    for (const ParsedFunction& function : code.functions) {
        if (function.name < at && at < function.body.first) return function.body.last;
    }
    if (isOneOf(code.at(at + 1), {"=", ";"})) return code.tokens.size();
    return std::nullopt;
}

}  // namespace

std::vector<Variable> variablesIn(const ParsedFile& code) {
    std::vector<Variable> all;
    std::string_view listed;  // the type of a declaration that may go on after a comma
    for (std::size_t at = 1; at < code.tokens.size(); at++) {
        if (isOneOf(code.at(at), {";", "{"})) listed = "";
        std::string_view type = declaredType(code, at);
        if (code.at(at - 1) == "," && code.isWord(at) && isOneOf(code.at(at + 1), {"=", ";"}))
            type = listed;
        if (type.empty()) continue;
        listed = type;
        if (const auto end = scopeEndOf(code, at)) all.push_back({code.at(at), type, at, *end});
    }
    return all;
}

std::vector<Variable> visibleAt(const std::vector<Variable>& all, std::size_t token) {
    std::vector<Variable> visible;
    for (auto variable = all.rbegin(); variable != all.rend(); ++variable) {
        const auto hides = [&](const Variable& other) { return other.name == variable->name; };
        if (variable->declared < token && token <= variable->scopeEnd &&
            std::none_of(visible.begin(), visible.end(), hides)) {
            visible.push_back(*variable);
        }
    }
    return visible;
}

std::string_view typeAt(const ParsedFile& code, const std::vector<Variable>& all,
                        std::size_t token) {
    for (const Variable& variable : visibleAt(all, token)) {
        if (variable.name == code.at(token)) return variable.type;
    }
    return "";
}

}  // namespace nqlab
