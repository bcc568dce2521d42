#include "engine/upload/skeleton.hpp"

#include <algorithm>
#include <set>

#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/syntax/parsed_file.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

std::set<std::string> membersDefinedIn(const ParsedFile& code) {
    std::set<std::string> names;
    for (const ParsedFunction& function : code.functions) {
        if (function.isQualified && function.owner == studentClass) names.insert(function.name);
    }
    return names;
}

bool isStub(const ParsedFile& code, const Statement& body) {
    return std::all_of(body.parts.begin(), body.parts.end(), [&](const Statement& statement) {
        const std::size_t first = statement.first;
        return code.at(first) == "throw" ||
               (code.at(first) == "(" && code.at(first + 1) == "void") ||
               isOneOf(withoutBlanks(code.textOf(first, statement.last)),
                       {";", "return;", "return0;", "return-1;", "returnfalse;", "returntrue;",
                        "return{};"});
    });
}

bool isToWrite(const std::string& function) {
    const auto given = givenBodies.find(function);
    if (given == givenBodies.end()) return false;
    const ParsedFile code("", "void f() {" + given->second + "}");
    return isStub(code, code.functions.at(0).body);
}

}  // namespace

std::string codeHash(std::string_view source) {
    std::string code;
    for (const Token& token : tokenize(source)) {
        const bool isDirective = token.kind == Token::Kind::directive;
        code.append(isDirective ? withoutBlanks(token.text) : token.text).append("\n");
    }
    return sha256(code);
}

bool isSkeleton(std::string_view source) {
    const ParsedFile code("", source);
    for (const ParsedFunction& function : code.functions) {
        const bool isMember = function.isQualified && function.owner == studentClass;
        if (isMember && isToWrite(function.name) && !isStub(code, function.body)) return false;
    }
    const std::set<std::string> defined = membersDefinedIn(code);
    const std::vector<std::string>& needed = secretFunctions;
    return std::all_of(needed.begin(), needed.end(),
                       [&](const std::string& name) { return defined.contains(name); });
}

bool holdsWork(std::string_view source) {
    return definesLabFunction(source) && !isSkeleton(source);
}

std::vector<std::string> undeclaredHelpers(std::string_view source, std::string_view header) {
    std::set<std::string> defined = membersDefinedIn({"", source});
    for (const auto& [name, stub] : givenBodies) {
        if (defined.erase(name) == 0) return {};
    }
    for (const Token& token : tokenize(header)) defined.erase(std::string(token.text));
    return {defined.begin(), defined.end()};
}

}  // namespace nqlab
