#include "engine/upload/skeleton.hpp"

#include <set>

#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/syntax/parsed_file.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

bool isLabMember(const ParsedFunction& function) {
    return function.isQualified && function.owner == studentClass;
}

bool isStub(const Statement& body) {
    return allOf(body.parts, [](const Statement& statement) {
        const Cursor first = statement.first;
        return first.is("throw") || (first.is("(") && first.precedes("void")) ||
               isOneOf(withoutBlanks(statement.text()),
                       {";", "return;", "return0;", "return-1;", "returnfalse;", "returntrue;",
                        "return{};"});
    });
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
    std::set<std::string> missing(secretFunctions.begin(), secretFunctions.end());
    for (const ParsedFunction& function : code.functions) {
        if (!isLabMember(function)) continue;
        const bool isToWrite = givenBodies.contains(function.name) && function.name != "addQueen";
        if (isToWrite && !isStub(function.body)) return false;
        missing.erase(function.name);
    }
    return missing.empty();
}

bool holdsWork(std::string_view source) {
    return definesLabFunction(source) && !isSkeleton(source);
}

std::vector<std::string> undeclaredHelpers(std::string_view source, std::string_view header) {
    const ParsedFile code("", source);
    std::set<std::string> defined;
    for (const ParsedFunction& function : code.functions) {
        if (isLabMember(function)) defined.insert(function.name);
    }
    for (const auto& [name, stub] : givenBodies) {
        if (defined.erase(name) == 0) return {};
    }
    for (const Token& token : tokenize(header)) defined.erase(std::string(token.text));
    return {defined.begin(), defined.end()};
}

}  // namespace nqlab
