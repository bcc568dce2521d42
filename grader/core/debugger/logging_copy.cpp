#include "core/debugger/logging_copy.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/debugger/callables.hpp"
#include "core/debugger/declarations.hpp"
#include "core/model/puzzle.hpp"

namespace nqlab {
namespace {

using Kind = Statement::Kind;

// The type for NqlabResult: the function's own if that is built in, and else void. It is "" if a
// result cannot be passed through it: a 0 would no longer be a null pointer.
std::string resultType(const ParsedFile& code, std::size_t last) {
    if (isOneOf(code.at(last), {"*", "void"})) return "";
    std::size_t first = last + 1;
    while (isOneOf(code.at(first - 1), {"bool", "char", "short", "int", "long", "signed",
                                        "unsigned", "float", "double"})) {
        first--;
    }
    return first == last + 1 ? "void" : onOneLine(code.textOf(first, last));
}

// Splices at the same place are applied in the order in which they are made. So those of a
// statement are made before those of what is inside it.
class LoggingWriter {
public:
    // `functions` are the names of those in both files.
    LoggingWriter(const ParsedFile& code, const std::set<std::string>& functions)
        : code(code), functions(functions), globals(globalNames(code)) {}

    std::optional<std::string> write() {
        for (const Callable& function : functionsIn(code)) writeCallable(function);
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

    // The next token that names the same variable, or `end`.
    [[nodiscard]] std::size_t nextUse(std::size_t name, std::size_t from, std::size_t end) const {
        while (from < end &&
               (code.at(from) != code.at(name) || isOneOf(code.at(from - 1), {".", "->"})))
            from++;
        return from;
    }

    static std::string scopeGuard(std::size_t name, const std::string& shown,
                                  const std::string& variable, bool isArray, int firstUse) {
        const std::string value = isArray ? fmt::format("nqlabArray({0}, sizeof {0})", variable)
                                          : fmt::format("nqlabValue({})", variable);
        return fmt::format(" NqlabVariableScope nqlab{}{{nqlabLogger()->declare(\"{}\", {}, {})}};",
                           name, shown, value, firstUse);
    }

    [[nodiscard]] std::string declarations(std::size_t first, std::size_t end,
                                           DeclarationSite site) const {
        const bool isStatement = site == DeclarationSite::statement;
        std::string text;
        for (const std::size_t name : declaredNames(code, first, end, site)) {
            const int firstUse = isStatement && lacksValue(code, first, name, end)
                                     ? lineOf(nextUse(name, name + 1, code.tokens.size() - 1))
                                     : 0;
            const std::string variable(code.at(name));
            text += scopeGuard(name, variable, variable, isStatement && code.at(name + 1) == "[",
                               firstUse);
        }
        return text;
    }

    // Each call shows the globals that it uses, so a student can see that the calls share them.
    [[nodiscard]] std::string globalsUsedBy(const Callable& callable) const {
        const std::size_t close = closingBracket(code.tokens, callable.body);
        std::string text;
        for (const std::size_t name : globals) {
            if (name > callable.head || nextUse(name, callable.body, close) == close) continue;
            const std::string variable(code.at(name));
            text += scopeGuard(name, variable + " (global)", "::" + variable, false, 0);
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
        after(callable.body, start + " nqlabLogger()->begin();" + globalsUsedBy(callable));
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

    // Finds the lambdas; and, if these tokens take several lines, says which line each call is on.
    void writeExpressions(std::size_t first, std::size_t last) {
        const bool takesSeveralLines = lineOf(first) != lineOf(last);
        for (std::size_t at = first; at < last; at++) {
            const bool isOwnCall = functions.contains(std::string(code.at(at))) &&
                                   code.at(at + 1) == "(" &&
                                   !isOneOf(code.at(at - 1), {".", "->", "::"});
            if (const std::optional<Callable> lambda = lambdaAt(code, at)) {
                writeCallable(*lambda);
                at = closingBracket(code.tokens, lambda->body);
            } else if (isOwnCall && takesSeveralLines) {
                const std::size_t close = std::min(closingBracket(code.tokens, at + 1), last);
                before(at, "(" + hook("statement", at) + ", ");
                splices.push_back(code.replacing(close, close, "))"));
            }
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
                if (isOneOf(code.at(statement.first), {"while", "do"})) {
                    writeWhile(statement);
                } else {
                    writeFor(statement);
                }
                return writeExpressions(statement.open, statement.close);
            case Kind::branch:
                before(statement.first, hook("statement", statement.first) + "; ");
                writeExpressions(statement.open, statement.close);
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
        if (statement.kind == Kind::declaration)
            after(last, declarations(first, last, DeclarationSite::statement));
        if (code.at(first) == "return" && !isOneOf(code.at(first + 1), {";", "{"}) &&
            !resultTypes.back().empty()) {
            after(first, " NqlabResult<" + resultTypes.back() + ">{}, (");
            before(last, ")");
        }
        writeExpressions(first, last);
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
    const std::set<std::string>& functions;
    std::vector<std::size_t> globals;
    std::vector<Splice> splices;
    std::vector<std::string> resultTypes;  // of the function, and of each lambda that is open in it
    bool isWhole = true;
};

}  // namespace

std::optional<Submission> loggingCopy(const Submission& submission) {
    const std::vector<ParsedFile> files = parseFiles(submission);
    std::set<std::string> functions;
    for (const ParsedFile& file : files) {
        for (const Callable& function : functionsIn(file)) functions.insert(function.name);
    }
    const std::optional<std::string> source = LoggingWriter(files[0], functions).write();
    Submission copy = submission;
    copy.header = LoggingWriter(files[1], functions).write();
    if (!source || !copy.header || files[0].tokens.empty()) return std::nullopt;
    copy.source = *source;
    return copy;
}

}  // namespace nqlab
