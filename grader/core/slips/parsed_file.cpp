#include "core/slips/parsed_file.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"

namespace nqlab {
namespace {

constexpr int deepestNesting = 30;
constexpr std::size_t maxTokens = 20'000;  // far beyond any honest solution

bool startsDeclaration(const ParsedFile& code, std::size_t at) {
    if (isOneOf(code.at(at),
                {"const", "static", "constexpr", "unsigned", "using", "auto", "struct"}))
        return true;
    if (!code.isWord(at) || isOneOf(code.at(at), {"return", "delete", "throw", "goto", "else"}))
        return false;
    while (code.at(at + 1) == "::") at += 2;
    if (code.at(at + 1) == "<") return true;
    while (isOneOf(code.at(at + 1), {"*", "&"})) at++;
    return code.isWord(at + 1);
}

// Each takes the statement that starts at `at`, and must end before `end`.
class StatementParser {
public:
    enum class Purpose : std::uint8_t { editing, reading };

    StatementParser(const ParsedFile& code, Purpose purpose) : code(code), purpose(purpose) {}

    std::optional<Statement> statement(std::size_t at, std::size_t end, int depth = 0) {
        if (at >= end || depth > deepestNesting) return {};
        if (code.tokens[at].kind == Token::Kind::directive) {
            if (purpose == Purpose::editing) return {};
            return Statement{Kind::label, at, at};
        }
        if (purpose == Purpose::reading && startsLabel(at)) return label(at, end);
        if (purpose == Purpose::reading && startsMacroLoop(at)) return headed(at, end, depth);
        if (code.at(at) == "{") return block(at, end, depth);
        if (isOneOf(code.at(at), {"if", "for", "while"})) return headed(at, end, depth);
        if (code.at(at) == "do") return doWhile(at, end, depth);
        return simple(at, end);
    }

private:
    using Kind = Statement::Kind;

    [[nodiscard]] bool startsLabel(std::size_t at) const {
        return code.at(at) == "case" || (code.isWord(at) && code.at(at + 1) == ":");
    }

    [[nodiscard]] bool startsMacroLoop(std::size_t at) const {
        return code.isWord(at) && !isKeyword(code.at(at)) && code.at(at) != "switch" &&
               code.at(at + 1) == "(" && code.at(closingBracket(code.tokens, at + 1) + 1) == "{";
    }

    [[nodiscard]] std::optional<Statement> label(std::size_t first, std::size_t end) const {
        std::size_t last = first;
        while (last < end && code.at(last) != ":") last++;
        return last < end ? std::optional(Statement{Kind::label, first, last}) : std::nullopt;
    }

    std::optional<Statement> block(std::size_t at, std::size_t end, int depth) {
        Statement whole{Kind::block, at, closingBracket(code.tokens, at)};
        if (whole.last >= end) return {};
        for (at++; at < whole.last; at = whole.parts.back().last + 1) {
            std::optional<Statement> part = statement(at, whole.last, depth + 1);
            if (!part) return {};
            whole.parts.push_back(std::move(*part));
        }
        return whole;
    }

    std::optional<Statement> headed(std::size_t at, std::size_t end, int depth) {
        if (code.at(at + 1) != "(") return {};
        Statement whole{code.at(at) == "if" ? Kind::branch : Kind::loop, at, at, at + 1,
                        closingBracket(code.tokens, at + 1)};
        for (std::size_t next = whole.close + 1;; next = whole.last + 2) {
            std::optional<Statement> part = statement(next, end, depth + 1);
            if (!part) return {};
            whole.last = part->last;
            whole.parts.push_back(std::move(*part));
            const bool goesOn = whole.kind == Kind::branch && whole.parts.size() == 1 &&
                                code.at(whole.last + 1) == "else";
            if (!goesOn) return whole;
        }
    }

    std::optional<Statement> doWhile(std::size_t at, std::size_t end, int depth) {
        std::optional<Statement> body = statement(at + 1, end, depth + 1);
        if (!body || code.at(body->last + 1) != "while") return {};
        const std::size_t open = body->last + 2;
        const std::size_t close = closingBracket(code.tokens, open);
        if (close + 1 >= end) return {};
        return Statement{Kind::loop, at, close + 1, open, close, {std::move(*body)}};
    }

    // A switch or a try is left whole.
    [[nodiscard]] std::optional<Statement> simple(std::size_t first, std::size_t end) const {
        const bool endsInBrace = isOneOf(code.at(first), {"switch", "try"});
        for (std::size_t at = first; at < end; at++) {
            if (isOneOf(code.at(at), {"(", "[", "{"})) at = closingBracket(code.tokens, at);
            const bool ends = code.at(at) == ";" ||
                              (endsInBrace && code.at(at) == "}" && code.at(at + 1) != "catch");
            if (at < end && ends) {
                return Statement{startsDeclaration(code, first) ? Kind::declaration : Kind::simple,
                                 first, at};
            }
        }
        return {};
    }

    const ParsedFile& code;
    Purpose purpose;
};

}  // namespace

ParsedFile::ParsedFile(std::string fileName, std::string_view source)
    : name(std::move(fileName)), text(source), tokens(tokenize(source)) {
    if (tokens.size() > maxTokens) tokens.clear();
    for (const Definition& function : definitionsIn(tokens)) {
        std::optional<Statement> body = StatementParser(*this, StatementParser::Purpose::editing)
                                            .statement(function.open, tokens.size());
        if (body) functions.push_back({function.name, std::move(*body)});
    }
}

std::string_view ParsedFile::at(std::size_t token) const {
    return token < tokens.size() ? tokens[token].text : "";
}

bool ParsedFile::isWord(std::size_t token) const {
    return token < tokens.size() && tokens[token].kind == Token::Kind::word;
}

std::string_view ParsedFile::textOf(std::size_t first, std::size_t last) const {
    if (first > last) return "";
    return text.substr(tokens.at(first).begin, tokens.at(last).end() - tokens[first].begin);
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

std::optional<Statement> ParsedFile::blockAt(std::size_t open) const {
    return StatementParser(*this, StatementParser::Purpose::reading).statement(open, tokens.size());
}

std::vector<const Statement*> ParsedFile::around(std::size_t token) const {
    std::vector<const Statement*> nest;
    for (const ParsedFunction& function : functions) {
        for (const Statement* next = &function.body; next != nullptr && next->holds(token);) {
            nest.push_back(next);
            const auto part =
                std::find_if(next->parts.begin(), next->parts.end(),
                             [&](const Statement& each) { return each.holds(token); });
            next = part == next->parts.end() ? nullptr : &*part;
        }
    }
    return nest;
}

std::string ParsedFile::functionOn(int line) const {
    for (const ParsedFunction& function : functions) {
        if (tokens[function.name].line <= line && line <= tokens[function.body.last].line) {
            return shorten(printableLine(at(function.name)), 60);
        }
    }
    return "";
}

std::vector<ParsedFile> parseFiles(const Submission& submission) {
    return {{labNames().source, submission.source}, {labNames().header, submission.header.value()}};
}

const ParsedFile& fileOf(const Place& place, const std::vector<ParsedFile>& files) {
    return files[place.file == files[1].name ? 1 : 0];
}

bool isComparison(std::string_view token) {
    return isOneOf(token, {"<", "<=", ">", ">=", "==", "!="});
}

bool isNull(std::string_view token) {
    return isOneOf(token, {"nullptr", "NULL"});
}

bool isKeyword(std::string_view word) {
    return isOneOf(
        word, {"auto",   "bool",     "break",   "char",   "class",  "const", "continue", "do",
               "double", "else",     "false",   "float",  "for",    "if",    "int",      "long",
               "new",    "nullptr",  "private", "public", "return", "short", "static",   "this",
               "true",   "unsigned", "virtual", "void",   "while"});
}

}  // namespace nqlab
