// Walks through a file's scopes, functions and statements.
#include "engine/syntax/parser.hpp"

namespace nqlab {
namespace {

// Anything deeper is left unread, so that no file can overflow the stack. Each `else if` is one
// level, and a program of variants has a few hundred in a row.
constexpr int deepestNesting = 500;

// A body that lacks its } is taken to end before the next member function's definition.
Cursor endOfBody(Cursor open, Cursor end) {
    if (open.closing() < end) return open.closing();
    Cursor last = open;
    for (const Cursor at : Span{open, end - 1}) {
        if (at.is(";", "{", "}")) last = at;
        if (!at.follows("::")) continue;
        const std::optional<ParsedFunction> next = signatureAt(at, at);
        if (next && next->signatureEnd.precedes("{")) return last;
    }
    return end - 1;
}

// Each function reads from its first argument, and stops before `end`. Those that return a Cursor
// return the last token that they have read.
struct Parser {
    using Kind = Statement::Kind;

    ParsedFile& code;
    int depth = 1;  // of the scope or statement that it reads
    bool isInConstexpr = false;

    Parser deeper() const { return {code, depth + 1, isInConstexpr}; }

    // What stands outside any function: in the file, a namespace or the class `owner`.
    void readScope(Cursor at, Cursor end, std::optional<std::string_view> owner) {
        if (depth > deepestNesting) return;
        const Variable common{.site = owner ? Variable::Site::member : Variable::Site::global,
                              .scopeEnd = end};
        bool isInValue = false;
        for (Cursor first = at; at < end; ++at) {
            std::optional<ParsedFunction> function = signatureAt(first, at);
            if (function && (!isInValue || function->signatureEnd.precedes("{"))) {
                if (owner) function->owner = *owner;
                at = readFunction(*function, end);
            } else if (std::optional<ParsedFunction> lambda = lambdaAt(at)) {
                at = readFunction(*lambda, end);
                continue;
            } else if (at.is("{")) {
                const bool isNamespace = Span{first, at}.has("namespace", "extern");
                at = readClass(first, at, end);
                if (!isNamespace) continue;
            } else if (at.is(";")) {
                readDeclaration(first, at, common, code.variables);
            } else if (!at.is("}") && !(at.is(":") && first + 1 == at)) {  // as in `public:`
                isInValue = isInValue || at.is("=");
                continue;
            }
            first = at + 1;
            isInValue = false;
        }
    }

    // Braces that belong to no class, such as a namespace's, are read as a scope too.
    Cursor readClass(Cursor first, Cursor open, Cursor end) {
        const Cursor close = std::min(open.closing(), end);
        Cursor keyword = open;
        while (keyword > first && !keyword.is("class", "struct", "=", "}")) --keyword;
        std::optional<std::string_view> name;
        if (keyword.is("class", "struct") && !keyword.follows("enum")) {
            name = (keyword + 1).isWord() ? (keyword + 1).text() : "";
            code.classes.push_back({*name, open, std::min(close, end - 1)});
        }
        deeper().readScope(open + 1, close, name);
        return close;
    }

    Cursor readFunction(ParsedFunction function, Cursor end) {
        const Cursor open = function.signatureEnd + 1;
        if (open >= end || depth >= deepestNesting) return end;
        if (open.is(";")) {
            code.prototypes.push_back(function);
            return open;
        }
        const Cursor last = endOfBody(open, end);
        readParameters(function, last, code.variables);
        if (function.isLambda) function.isConstexpr = isInConstexpr;
        function.body = Parser{code, depth + 1, function.isConstexpr}.readBlock(open, last);
        code.functions.push_back(std::move(function));
        return last;
    }

    void readLambdas(Cursor at, Cursor end) {
        for (; at < end; ++at) {
            if (std::optional<ParsedFunction> lambda = lambdaAt(at))
                at = readFunction(*lambda, end);
        }
    }

    Statement readStatement(Cursor first, Cursor end) {
        if (depth > deepestNesting) return {{first, end - 1}};
        const Cursor open = first + (first.precedes("constexpr") ? 2 : 1);
        const Cursor body = open.closing() + 1;
        const bool isMacroLoop =
            first.isWord() && !first.isKeyword() &&
            (body.is("{") || (code.macros.contains(first.text()) && body.isWord()));
        if (first.is("{")) return readBlock(first, std::min(first.closing(), end - 1));
        if (open.is("(") && body < end && (first.is("if", "for", "while", "switch") || isMacroLoop))
            return readHeaded(first, open, end);
        if (first.is("do") && first + 1 < end) return readDoWhile(first, end);
        if (first.is("try")) return readTry(first, end);
        if (first.is("case") || (first.isWord() && first.precedes(":")))
            return {{first, first.find(end - 1, ":")}, Kind::label};
        return readSimple(first, end);
    }

    Statement readBlock(Cursor open, Cursor last) {
        Statement block{{open, last}, Kind::block};
        const Cursor end = last.is("}") ? last : last + 1;
        for (Cursor at = open + 1; at < end; at = block.parts.back().last + 1)
            block.parts.push_back(deeper().readStatement(at, end));
        return block;
    }

    // Reads one more part of a statement, which then ends with that part.
    void readPart(Statement& whole, Cursor first, Cursor end) {
        whole.last = whole.parts.emplace_back(deeper().readStatement(first, end)).last;
    }

    // An if, a for, a while or a switch, or a macro that is used like a loop.
    Statement readHeaded(Cursor first, Cursor open, Cursor end) {
        const Cursor close = open.closing();
        Statement whole{{first}, first.is("if") ? Kind::branch : Kind::loop, open, close};
        if (first.is("switch")) whole.kind = Kind::switchOrTry;

        const std::size_t firstVariable = code.variables.size();
        const bool isFor = first.is("for");
        readDeclaration(open + 1, (open + 1).find(close, ";", isFor ? ":" : ";"), {.scopeEnd = end},
                        code.variables, !isFor);
        readLambdas(open, close);

        readPart(whole, close + 1, end);
        if (first.is("if") && whole.last.precedes("else") && whole.last + 2 < end)
            readPart(whole, whole.last + 2, end);
        for (std::size_t i = firstVariable; i < code.variables.size(); i++)
            code.variables[i].scopeEnd = std::min(code.variables[i].scopeEnd, whole.last);
        return whole;
    }

    Statement readDoWhile(Cursor first, Cursor end) {
        Statement body = deeper().readStatement(first + 1, end);
        const Cursor open = body.last + 2;
        const Cursor close = open.closing();
        if (!open.follows("while") || !open.is("(") || close + 1 >= end)
            return {{first, body.last}};
        readLambdas(open, close);
        return {{first, close + 1}, Kind::loop, open, close, {std::move(body)}};
    }

    Statement readTry(Cursor first, Cursor end) {
        Statement whole{{first, first}, Kind::switchOrTry};
        for (Cursor open = first + 1; open < end && open.is("{");) {
            readPart(whole, open, end);
            open = whole.last.precedes("catch") ? (whole.last + 2).closing() + 1 : end;
        }
        return whole;
    }

    // A declaration, or whatever fits no other kind.
    Statement readSimple(Cursor first, Cursor end) {
        const Cursor semicolon = first.find(end, ";");
        const Cursor brace = first.find(semicolon, "{", "=");
        const bool isType = first.is("struct", "class", "enum", "union", "using", "typedef");
        if (isType && brace.is("{")) {
            readClass(first, brace, semicolon);
        } else {
            readLambdas(first, semicolon);
        }
        const bool declares = readDeclaration(first, semicolon, {.scopeEnd = end}, code.variables);
        return {{first, std::min(semicolon, end - 1)},
                declares || isType ? Kind::declaration : Kind::simple};
    }
};

}  // namespace

ParsedFile::ParsedFile(std::string fileName, std::string_view source, Macros defined)
    : storage(source),
      name(std::move(fileName)),
      text(storage),
      macros(std::move(defined)),
      tokens(activeTokens(text, macros)),
      closers(pairBrackets(tokens)) {
    Parser{*this}.readScope(all().first, all().end(), std::nullopt);
    sortBy(functions, &ParsedFunction::head);
    sortBy(variables, &Variable::declared);
}

}  // namespace nqlab
