#include "core/debugger/logging_copy.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/debugger/declarations.hpp"
#include "core/model/puzzle.hpp"

namespace nqlab {
namespace {

using Kind = Statement::Kind;

// A function or a lambda, as indexes into the file's tokens.
struct Callable {
    std::string name;
    std::size_t head = 0;        // its name, or a lambda's [
    std::size_t parameters = 0;  // the ( before them, if there is one
    std::size_t body = 0;        // the {
    std::size_t typeEnd = 0;     // the last token of its return type
};

// The type for NqlabResult: the function's own if that is built in, and else void. It is "" if a
// result cannot be passed through it: a 0 would no longer be a null pointer.
std::string resultType(const ParsedFile& code, std::size_t last) {
    if (isOneOf(code.at(last), {"*", "void"})) return "";
    std::size_t first = last + 1;
    while (isOneOf(code.at(first - 1), {"bool", "char", "short", "int", "long", "signed",
                                        "unsigned", "float", "double"})) {
        first--;
    }
    return first > last ? "void" : onOneLine(code.textOf(first, last));
}

std::optional<Callable> functionOf(const ParsedFile& code, const Definition& definition) {
    const std::size_t name = definition.name;
    // definitionsIn() also finds a constructor's last initialiser, and an operator's statements.
    if (isOneOf(code.at(name - 1), {",", ":", "operator"}) ||
        isOneOf(code.at(name), {"if", "for", "while", "switch", "catch"})) {
        return std::nullopt;
    }
    for (std::size_t at = name; !isOneOf(code.at(at), {"", ";", "{", "}"}); at--) {
        if (isOneOf(code.at(at), {"constexpr", "consteval"})) return std::nullopt;
    }
    std::size_t typeEnd = name - 1;
    while (code.at(typeEnd) == "::") typeEnd -= 2;
    if (code.at(typeEnd) == "auto") typeEnd = definition.open - 1;
    const std::string tilde = code.at(name - 1) == "~" ? "~" : "";
    return Callable{tilde + std::string(code.at(name)), name, name + 1, definition.open, typeEnd};
}

std::optional<Callable> lambdaAt(const ParsedFile& code, std::size_t at) {
    const bool isIndex = (code.isWord(at - 1) && code.at(at - 1) != "return") ||
                         isOneOf(code.at(at - 1), {")", "]", "["});
    if (code.at(at) != "[" || code.at(at + 1) == "[" || isIndex) return std::nullopt;
    const std::size_t parameters = closingBracket(code.tokens, at) + 1;
    std::size_t body = parameters;
    if (code.at(body) == "(") body = closingBracket(code.tokens, body) + 1;
    while (code.isWord(body) || isOneOf(code.at(body), {"->", "::", "<", ">", "*", "&"})) body++;
    if (code.at(body) != "{") return std::nullopt;
    const bool isNamed = code.at(at - 1) == "=" && code.isWord(at - 2);
    return Callable{std::string(isNamed ? code.at(at - 2) : "lambda"), at, parameters, body,
                    body - 1};
}

// Splices at the same place are applied in the order in which they are made, so this makes them
// from left to right.
class LoggingWriter {
public:
    explicit LoggingWriter(const ParsedFile& code) : code(code) {}

    std::optional<std::string> write() {
        for (const Definition& definition : definitionsIn(code.tokens)) {
            if (const auto function = functionOf(code, definition)) writeCallable(*function);
        }
        if (!isWhole) return std::nullopt;
        return "#include \"step_hooks.hpp\"\n#line 1\n" + spliced(code.text, splices);
    }

private:
    void before(std::size_t token, const std::string& words) {
        splices.push_back(code.before(token, words));
    }
    void after(std::size_t token, const std::string& words) {
        splices.push_back(code.after(token, words));
    }

    [[nodiscard]] int lineOf(std::size_t token) const {
        return lineCode(code.tokens[token].line, code.name == labNames().header);
    }

    // A call of one of the logger's functions, with the line of this token.
    [[nodiscard]] std::string hook(const char* function, std::size_t token) const {
        return fmt::format(" nqlabLogger()->{}({})", function, lineOf(token));
    }

    [[nodiscard]] std::string declarations(std::size_t first, std::size_t end,
                                           DeclarationSite site) const {
        std::string text;
        for (const std::size_t name : declaredNames(code, first, end, site)) {
            const bool isArray = code.at(name + 1) == "[" && site == DeclarationSite::statement;
            const std::string value =
                isArray ? fmt::format("nqlabArray({0}, sizeof {0})", code.at(name))
                        : fmt::format("nqlabValue({})", code.at(name));
            text +=
                fmt::format(" NqlabVariableScope nqlab{}{{nqlabLogger()->declare(\"{}\", {})}};",
                            name, code.at(name), value);
        }
        return text;
    }

    void writeCallable(const Callable& callable) {
        constexpr std::size_t deepestLambda = 8;
        if (resultTypes.size() > deepestLambda) return;
        std::string start =
            fmt::format(" NqlabCallScope nqlab{}{{nqlabLogger()->enter(\"{}\", {})}};",
                        callable.body, callable.name, lineOf(callable.head));
        if (code.at(callable.parameters) == "(") {
            start += declarations(callable.parameters + 1,
                                  closingBracket(code.tokens, callable.parameters),
                                  DeclarationSite::parameters);
        }
        after(callable.body, start + " nqlabLogger()->begin();");
        resultTypes.push_back(resultType(code, callable.typeEnd));
        const std::size_t close = writeBlock(callable.body);
        resultTypes.pop_back();
        if (isWhole) before(close, hook("statement", close) + "; ");
    }

    // Returns the index of its }.
    std::size_t writeBlock(std::size_t open) {
        const std::optional<Statement> block = code.blockAt(open);
        if (block) writeStatement(*block);
        isWhole = isWhole && block;
        return closingBracket(code.tokens, open);
    }

    void writeLambdasIn(std::size_t first, std::size_t end) {
        for (std::size_t at = first; at < end; at++) {
            const std::optional<Callable> lambda = lambdaAt(code, at);
            if (!lambda) continue;
            writeCallable(*lambda);
            at = closingBracket(code.tokens, lambda->body);
        }
    }

    // The body of an if or a loop gets braces, and `start` just inside them.
    void writeBody(const Statement& body, const std::string& start = "") {
        before(body.first, "{" + start);
        writeStatement(body);
        after(body.last, "}");
    }

    void writeStatement(const Statement& statement) {
        switch (statement.kind) {
            case Kind::label:
                return;
            case Kind::block:
                for (const Statement& part : statement.parts) writeStatement(part);
                return;
            case Kind::loop:
                writeLambdasIn(statement.open, statement.close);
                return isOneOf(code.at(statement.first), {"while", "do"}) ? writeWhile(statement)
                                                                          : writeFor(statement);
            case Kind::branch:
                before(statement.first, hook("statement", statement.first) + "; ");
                writeLambdasIn(statement.open, statement.close);
                for (const Statement& part : statement.parts)
                    writeBody(part, declaredInCondition(statement));
                return;
            case Kind::declaration:
            case Kind::simple:
                return writeSimple(statement);
        }
    }

    void writeSimple(const Statement& statement) {
        const std::size_t first = statement.first;
        const std::size_t last = statement.last;
        if (first == last) return;
        before(first, hook("statement", first) + "; ");
        if (isOneOf(code.at(first), {"switch", "try"})) {
            for (std::size_t at = first; (at = findOutsideBrackets(code, at, last, {"{"})) < last;)
                at = writeBlock(at);
            return;
        }
        writeLambdasIn(first, last);
        if (statement.kind == Kind::declaration)
            after(last, declarations(first, last, DeclarationSite::statement));
        if (code.at(first) == "return" && !isOneOf(code.at(first + 1), {";", "{"}) &&
            !resultTypes.back().empty()) {
            after(first, " NqlabResult<" + resultTypes.back() + ">{}, (");
            before(last, ")");
        }
    }

    [[nodiscard]] std::string declaredInCondition(const Statement& statement) const {
        const std::size_t end =
            findOutsideBrackets(code, statement.open + 1, statement.close, {";"});
        return declarations(statement.open + 1, end, DeclarationSite::condition);
    }

    // `while (c)` becomes `for (TEST; c; TEST)`, since c may be a declaration.
    void writeWhile(const Statement& loop) {
        const std::string test = hook("loopTest", loop.open);
        if (code.at(loop.first) == "do") {
            writeBody(loop.parts[0]);
            return after(loop.open, test + ", ");
        }
        splices.push_back(code.replacing(loop.first, loop.open, "for (" + test + "; "));
        before(loop.close, ";" + test);
        writeBody(loop.parts[0], declaredInCondition(loop));
    }

    // `for (a; b; c)` becomes `{ a; for (; TEST, b; c) }`, so that the test can show what a
    // declares.
    void writeFor(const Statement& loop) {
        const std::size_t startEnd =
            findOutsideBrackets(code, loop.open + 1, loop.close, {";", ":"});
        const std::string declared =
            declarations(loop.open + 1, startEnd, DeclarationSite::statement);
        const std::string test = hook("loopTest", loop.first);
        const std::size_t firstSemicolon = findOutsideBrackets(code, startEnd, loop.close, {";"});
        const std::size_t secondSemicolon =
            findOutsideBrackets(code, firstSemicolon + 1, loop.close, {";"});
        if (secondSemicolon == loop.close) {  // a loop over a range, or a macro
            before(loop.first, hook("statement", loop.first) + "; ");
            return writeBody(loop.parts[0], declared + test + ";");
        }
        const std::string move = hook("move", loop.first);
        splices.push_back(code.replacing(loop.first, loop.open, "{" + move + "; "));
        after(firstSemicolon, declared + " for (;" + test +
                                  (firstSemicolon + 1 == secondSemicolon ? ", true" : ", "));
        after(secondSemicolon, move + (secondSemicolon + 1 == loop.close ? "" : ", "));
        writeBody(loop.parts[0]);
        after(loop.last, "}");
    }

    const ParsedFile& code;
    std::vector<Splice> splices;
    std::vector<std::string> resultTypes;  // of the function, and of each lambda that is open in it
    bool isWhole = true;
};

}  // namespace

std::optional<Submission> loggingCopy(const Submission& submission) {
    const std::vector<ParsedFile> files = parseFiles(submission);
    const std::optional<std::string> source = LoggingWriter(files[0]).write();
    Submission copy = submission;
    copy.header = LoggingWriter(files[1]).write();
    if (!source || !copy.header || files[0].tokens.empty()) return std::nullopt;
    copy.source = *source;
    return copy;
}

}  // namespace nqlab
