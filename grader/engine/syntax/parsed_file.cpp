#include "engine/syntax/parsed_file.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/syntax/parser.hpp"

namespace nqlab {
namespace {

auto firstDeclaredFrom(const std::vector<Variable>& variables, std::size_t token) {
    return std::partition_point(variables.begin(), variables.end(),
                                [token](const Variable& each) { return each.declared < token; });
}

}  // namespace

ParsedFile::ParsedFile(std::string fileName, std::string_view source, Macros defined)
    : storage(std::make_shared<const std::string>(source)),
      name(std::move(fileName)),
      text(*storage),
      macros(std::move(defined)),
      tokens(activeTokens(text, macros)) {
    closers = pairBrackets(tokens);
    Parser(*this).readScope(0, tokens.size());
    std::sort(functions.begin(), functions.end(),
              [](const ParsedFunction& a, const ParsedFunction& b) { return a.head < b.head; });
    std::sort(variables.begin(), variables.end(),
              [](const Variable& a, const Variable& b) { return a.declared < b.declared; });
}

std::string_view ParsedFile::at(std::size_t token) const {
    return token < tokens.size() ? tokens[token].text : "";
}

bool ParsedFile::isWord(std::size_t token) const {
    return token < tokens.size() && tokens[token].kind == Token::Kind::word;
}

std::size_t ParsedFile::closing(std::size_t open) const {
    return open < tokens.size() ? closers[open] : tokens.size();
}

std::size_t ParsedFile::find(std::size_t from, std::size_t end,
                             std::initializer_list<std::string_view> wanted) const {
    while (from < end && !isOneOf(at(from), wanted)) from = closing(from) + 1;
    return std::min(from, end);
}

bool ParsedFile::has(std::size_t first, std::size_t last,
                     std::initializer_list<std::string_view> wanted) const {
    for (std::size_t i = first; i <= last && i < tokens.size(); i++) {
        if (isOneOf(at(i), wanted)) return true;
    }
    return false;
}

std::size_t ParsedFile::operandEnd(std::size_t first) const {
    const bool isName = isWord(first) && !precedesExpression(at(first)) &&
                        (!isKeyword(at(first)) || at(first) == "this");
    if (!isName || isOneOf(at(first - 1), {".", "->", "::"})) return first - 1;
    for (std::size_t last = first;;) {
        if (isOneOf(at(last + 1), {".", "->", "::"}) && isWord(last + 2)) {
            last += 2;
        } else if (isOneOf(at(last + 1), {"(", "["}) && closing(last + 1) < tokens.size()) {
            last = closing(last + 1);
        } else {
            return last;
        }
    }
}

std::string ParsedFile::textOf(std::size_t first, std::size_t last,
                               std::vector<Splice> splices) const {
    if (first > last) return "";
    const std::size_t begin = tokens.at(first).begin;
    std::string code(tokens.at(last).end() - begin, ' ');
    for (std::size_t i = first; i <= last; i++)
        tokens[i].text.copy(&code[tokens[i].begin - begin], tokens[i].text.size());
    for (Splice& splice : splices) splice = {splice.begin - begin, splice.end - begin, splice.text};
    code = spliced(code, std::move(splices));
    std::string line;
    std::size_t end = 0;
    for (const Token& token : tokenize(code)) {
        line.append(token.begin == end ? "" : " ").append(token.text);
        end = token.end();
    }
    return line;
}

Splice ParsedFile::replacing(std::size_t first, std::size_t last, std::string with) const {
    return {tokens.at(first).begin, tokens.at(last).end(), std::move(with)};
}

Splice ParsedFile::before(std::size_t token, std::string words) const {
    return {tokens.at(token).begin, tokens[token].begin, std::move(words)};
}

Splice ParsedFile::after(std::size_t token, std::string words) const {
    return {tokens.at(token).end(), tokens[token].end(), std::move(words)};
}

const ParsedFunction* ParsedFile::functionAt(std::size_t token) const {
    for (auto function = functions.rbegin(); function != functions.rend(); ++function) {
        if (function->head <= token && token <= function->body.last) return &*function;
    }
    return nullptr;
}

const ParsedFunction* ParsedFile::outermostFunctionAt(std::size_t token) const {
    for (const ParsedFunction& function : functions) {
        if (function.head <= token && token <= function.body.last) return &function;
    }
    return nullptr;
}

std::string ParsedFile::functionOn(int line) const {
    for (const ParsedFunction& function : functions) {
        if (lineOf(function.head) <= line && line <= lineOf(function.body.last))
            return shorten(printableLine(function.name), 60);
    }
    return "";
}

std::vector<const Statement*> ParsedFile::around(std::size_t token) const {
    std::vector<const Statement*> nest;
    const ParsedFunction* function = functionAt(token);
    for (const Statement* next = function == nullptr ? nullptr : &function->body;
         next != nullptr && next->holds(token);) {
        nest.push_back(next);
        const auto part =
            std::partition_point(next->parts.begin(), next->parts.end(),
                                 [token](const Statement& each) { return each.last < token; });
        next = part == next->parts.end() ? nullptr : &*part;
    }
    return nest;
}

bool ParsedFile::onlyPrints(const Statement& statement) const {
    const std::vector<Statement>& parts = statement.parts;
    if (!parts.empty())
        return std::all_of(parts.begin(), parts.end(),
                           [this](const Statement& part) { return onlyPrints(part); });
    const auto isCalled = [&](const ParsedFunction& function) {
        return !function.isConst && has(statement.first, statement.last, {function.name});
    };
    return isOneOf(at(statement.first + (at(statement.first) == "std" ? 2 : 0)),
                   {"cout", "cerr", "clog", "printf", "fprintf", "puts", "putchar"}) &&
           !has(statement.first, statement.last, {"=", "+=", "-=", "++", "--"}) &&
           std::none_of(functions.begin(), functions.end(), isCalled);
}

std::vector<std::size_t> ParsedFile::workingTokens(const Statement& statement) const {
    std::vector<std::size_t> all;
    if (onlyPrints(statement)) return all;
    std::size_t next = statement.first;
    for (const Statement& part : statement.parts) {
        while (next < part.first) all.push_back(next++);
        for (const std::size_t token : workingTokens(part)) all.push_back(token);
        next = part.last + 1;
    }
    while (next <= statement.last) all.push_back(next++);
    return all;
}

std::vector<int> ParsedFile::linesThatSay(const std::vector<std::string>& words) const {
    std::vector<int> lines;
    int number = 0;
    for (const std::string& line : splitLines(words.empty() ? "" : text)) {
        const std::vector<std::string> said = englishWordsIn(line);
        number++;
        if (std::find_first_of(said.begin(), said.end(), words.begin(), words.end()) != said.end())
            lines.push_back(number);
    }
    return lines;
}

const Variable* ParsedFile::variableAt(std::size_t token) const {
    if (!isWord(token) || isOneOf(at(token - 1), {".", "->"})) return nullptr;
    for (auto next = firstDeclaredFrom(variables, token + 1); next != variables.begin();) {
        --next;
        if (token <= next->scopeEnd && next->name == tokens[token].text) return &*next;
    }
    return nullptr;
}

std::vector<Variable> ParsedFile::visibleAt(std::size_t token) const {
    std::vector<Variable> visible;
    for (auto next = firstDeclaredFrom(variables, token); next != variables.begin();) {
        --next;
        const auto hides = [&](const Variable& other) { return other.name == next->name; };
        if (token <= next->scopeEnd && std::none_of(visible.begin(), visible.end(), hides))
            visible.push_back(*next);
    }
    return visible;
}

std::vector<Variable> ParsedFile::declaredIn(std::size_t first, std::size_t last) const {
    std::vector<Variable> found(firstDeclaredFrom(variables, first),
                                firstDeclaredFrom(variables, std::max(first, last + 1)));
    std::erase_if(found, [last](const Variable& each) { return each.scopeEnd < last; });
    return found;
}

}  // namespace nqlab
