#include "core/source/skeleton.hpp"

#include <algorithm>
#include <map>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/functions.hpp"
#include "core/source/source_text.hpp"

namespace nqlab {
namespace {

// The body of each function of the lab's class, by its name, without blanks and comments.
std::multimap<std::string, std::string> memberBodies(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source);
    std::multimap<std::string, std::string> bodies;
    for (const Definition& function : definitionsIn(tokens)) {
        if (function.name < 2 || tokens[function.name - 1].text != "::" ||
            tokens[function.name - 2].text != labNames().className)
            continue;
        std::string body;
        for (std::size_t i = function.open + 1; i < function.close; i++) body += tokens[i].text;
        bodies.emplace(tokens[function.name].text, body);
    }
    return bodies;
}

bool doesNothing(const std::string& statement) {
    return isOneOf(statement, {"", "return", "return0", "return-1", "returnfalse", "returntrue",
                               "return{}"}) ||
           statement.starts_with("(void)") || statement.starts_with("throw");
}

bool isStub(const std::string& body) {
    const std::vector<std::string> statements = split(withoutBlanks(body), ';');
    return std::all_of(statements.begin(), statements.end(), doesNothing);
}

}  // namespace

bool isSkeleton(std::string_view source) {
    const std::multimap<std::string, std::string> bodies = memberBodies(source);
    for (const auto& [name, body] : bodies) {
        const auto given = labNames().stubs.find(name);
        const bool isToWrite = given != labNames().stubs.end() && isStub(given->second);
        if (isToWrite && !isStub(body)) return false;
    }
    const std::vector<std::string>& needed = labNames().secretFunctions;
    return std::all_of(needed.begin(), needed.end(),
                       [&](const std::string& name) { return bodies.contains(name); });
}

bool holdsWork(std::string_view source) {
    return definesLabFunction(source) && !isSkeleton(source);
}

std::vector<std::string> undeclaredHelpers(std::string_view source, std::string_view header) {
    std::multimap<std::string, std::string> bodies = memberBodies(source);
    for (const auto& [name, stub] : labNames().stubs) {
        if (bodies.erase(name) == 0) return {};
    }
    for (const Token& token : tokenize(header)) bodies.erase(std::string(token.text));
    std::vector<std::string> names;
    for (const auto& [name, body] : bodies) {
        if (names.empty() || names.back() != name) names.push_back(name);
    }
    return names;
}

}  // namespace nqlab
