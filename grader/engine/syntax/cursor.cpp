#include <algorithm>

#include "engine/syntax/parsed_file.hpp"

namespace nqlab {

bool Cursor::exists() const {
    return index < file->tokens.size();
}

const Token& Cursor::token() const {
    return file->tokens.at(index);
}

std::string_view Cursor::text() const {
    return exists() ? file->tokens[index].text : "";
}

bool Cursor::isWord() const {
    return exists() && token().kind == Token::Kind::word;
}

std::string_view Cursor::margin() const {
    const std::string_view earlier = file->text.substr(0, token().begin);
    return earlier.substr(earlier.rfind('\n') + 1);
}

bool Cursor::isKeyword() const {
    return isOneOf(
        text(), {"auto",   "bool",     "break",   "char",   "class",  "const", "continue", "do",
                 "double", "else",     "false",   "float",  "for",    "if",    "int",      "long",
                 "new",    "nullptr",  "private", "public", "return", "short", "static",   "this",
                 "true",   "unsigned", "virtual", "void",   "while"});
}

bool Cursor::leadsExpression() const {
    return isOneOf(text(), {"return", "else", "do", "case", "throw", "delete", "goto", "sizeof",
                            "and", "or", "not", "xor", "if", "while", "for", "switch", "catch"});
}

Cursor Cursor::closing() const {
    return {file, exists() ? file->closers[index] : file->tokens.size()};
}

Cursor Cursor::operandEnd() const {
    const bool isName = isNameOrType() && (!isKeyword() || is("this"));
    if (!isName || follows(".", "->", "::")) return *this - 1;
    for (Cursor next = *this + 1;;) {
        if (next.is(".", "->", "::") && (next + 1).isWord()) {
            next = next + 2;
        } else if (next.is("(", "[") && next.closing().exists()) {
            next = next.closing() + 1;
        } else {
            return next - 1;
        }
    }
}

const ParsedFunction* Cursor::function() const {
    for (auto each = file->functions.rbegin(); each != file->functions.rend(); ++each) {
        if (each->head <= index && index <= each->body.last) return &*each;
    }
    return nullptr;
}

const ParsedFunction* Cursor::outermostFunction() const {
    for (const ParsedFunction& each : file->functions) {
        if (each.head <= index && index <= each.body.last) return &each;
    }
    return nullptr;
}

std::vector<const Statement*> Cursor::statements() const {
    std::vector<const Statement*> nest;
    const ParsedFunction* owner = function();
    for (const Statement* next = owner == nullptr ? nullptr : &owner->body;
         next != nullptr && next->holds(*this);) {
        nest.push_back(next);
        const auto part =
            std::partition_point(next->parts.begin(), next->parts.end(),
                                 [this](const Statement& each) { return each.last < index; });
        next = part == next->parts.end() ? nullptr : &*part;
    }
    return nest;
}

const Statement& Cursor::statement() const {
    static const Statement none;
    const std::vector<const Statement*> nest = statements();
    return nest.empty() ? none : *nest.back();
}

const Variable* Cursor::variable() const {
    if (!isWord() || follows(".", "->")) return nullptr;
    for (auto next = file->firstDeclaredFrom(index + 1); next != file->variables.begin();) {
        --next;
        if (index <= next->scopeEnd && next->name == text()) return &*next;
    }
    return nullptr;
}

std::vector<Variable> Cursor::visibleVariables() const {
    std::vector<Variable> visible;
    std::set<std::string_view> names;
    for (auto next = file->firstDeclaredFrom(index); next != file->variables.begin();) {
        --next;
        if (index <= next->scopeEnd && names.insert(next->name).second) visible.push_back(*next);
    }
    return visible;
}

std::string Span::text(Splices splices) const {
    if (first > last) return "";
    const std::size_t offset = first.token().begin;
    std::string code(last.token().end() - offset, ' ');
    for (const Cursor at : *this) at.text().copy(&code[at.token().begin - offset], code.size());
    for (Splice& splice : splices) {
        splice.begin -= offset;
        splice.end -= offset;
    }
    code = spliced(code, std::move(splices));
    std::string line;
    std::size_t done = 0;
    for (const Token& token : tokenize(code)) {
        line.append(token.begin == done ? "" : " ").append(token.text);
        done = token.end();
    }
    return line;
}

}  // namespace nqlab
