// Splits a function's body into statements. What fits no other kind is a simple statement.
#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/syntax/parser.hpp"

namespace nqlab {

Statement Parser::readStatement(std::size_t at, std::size_t end) {
    if (depth >= deepestNesting) return {Statement::Kind::simple, at, end - 1};
    const std::string_view word = code.at(at);
    const std::size_t open = at + (code.at(at + 1) == "constexpr" ? 2 : 1);
    const std::size_t afterHead = code.closing(open) + 1;
    const bool isMacroLoop =
        code.isWord(at) && !isKeyword(word) &&
        (code.at(afterHead) == "{" || (code.macros.contains(word) && code.isWord(afterHead)));
    const bool isHeaded = code.at(open) == "(" && afterHead < end &&
                          (isOneOf(word, {"if", "for", "while", "switch"}) || isMacroLoop);
    Statement statement;
    depth++;
    if (word == "{") {
        statement = readBlock(at, std::min(code.closing(at), end - 1));
    } else if (isHeaded) {
        statement = readHeaded(at, open, end);
    } else if (word == "do" && at + 1 < end) {
        statement = readDoWhile(at, end);
    } else if (word == "try") {
        statement = readTry(at, end);
    } else if (word == "case" || (code.isWord(at) && code.at(at + 1) == ":")) {
        statement = {Statement::Kind::label, at, code.find(at, end - 1, {":"})};
    } else {
        statement = readSimple(at, end);
    }
    depth--;
    return statement;
}

Statement Parser::readBlock(std::size_t open, std::size_t last) {
    Statement block{Statement::Kind::block, open, last};
    const std::size_t end = code.at(last) == "}" ? last : last + 1;
    for (std::size_t at = open + 1; at < end; at = block.parts.back().last + 1)
        block.parts.push_back(readStatement(at, end));
    return block;
}

Statement Parser::readHeaded(std::size_t first, std::size_t open, std::size_t end) {
    Statement whole{Statement::Kind::loop, first, first, open, code.closing(open)};
    if (code.at(first) == "if") whole.kind = Statement::Kind::branch;
    if (code.at(first) == "switch") whole.kind = Statement::Kind::switchOrTry;

    const std::size_t firstVariable = code.variables.size();
    const bool isFor = code.at(first) == "for";
    readDeclaration(open + 1, code.find(open + 1, whole.close, {";", isFor ? ":" : ";"}),
                    {.name = {}, .type = {}, .scopeEnd = end}, !isFor);
    readLambdas(open, whole.close);

    whole.parts.push_back(readStatement(whole.close + 1, end));
    const std::size_t next = whole.parts[0].last + 1;
    if (whole.kind == Statement::Kind::branch && code.at(next) == "else" && next + 1 < end)
        whole.parts.push_back(readStatement(next + 1, end));
    whole.last = whole.parts.back().last;
    for (std::size_t i = firstVariable; i < code.variables.size(); i++)
        code.variables[i].scopeEnd = std::min(code.variables[i].scopeEnd, whole.last);
    return whole;
}

Statement Parser::readDoWhile(std::size_t first, std::size_t end) {
    Statement body = readStatement(first + 1, end);
    const std::size_t open = body.last + 2;
    const std::size_t close = code.closing(open);
    if (code.at(open - 1) != "while" || code.at(open) != "(" || close + 1 >= end)
        return {Statement::Kind::simple, first, body.last};
    readLambdas(open, close);
    return {Statement::Kind::loop, first, close + 1, open, close, {std::move(body)}};
}

Statement Parser::readTry(std::size_t first, std::size_t end) {
    Statement whole{Statement::Kind::switchOrTry, first, first};
    for (std::size_t open = first + 1; open < end && code.at(open) == "{";) {
        whole.parts.push_back(readStatement(open, end));
        whole.last = whole.parts.back().last;
        open = code.at(whole.last + 1) == "catch" ? code.closing(whole.last + 2) + 1 : end;
    }
    return whole;
}

Statement Parser::readSimple(std::size_t first, std::size_t end) {
    const std::size_t semicolon = code.find(first, end, {";"});
    const std::size_t brace = code.find(first, semicolon, {"{", "="});
    const bool isType =
        isOneOf(code.at(first), {"struct", "class", "enum", "union", "using", "typedef"});
    if (isType && code.at(brace) == "{") {
        readClass(first, brace, semicolon);
    } else {
        readLambdas(first, semicolon);
    }
    const bool declares =
        readDeclaration(first, semicolon, {.name = {}, .type = {}, .scopeEnd = end}) || isType;
    return {declares ? Statement::Kind::declaration : Statement::Kind::simple, first,
            std::min(semicolon, end - 1)};
}

}  // namespace nqlab
