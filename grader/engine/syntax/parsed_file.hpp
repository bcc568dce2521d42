// The one reader of C++: a file's tokens, classes, functions, statements and variables. It knows
// brackets and keywords but not types, so it also reads code that does not compile. It is safe for
// any input. Every std::size_t here is an index into the file's tokens.
#pragma once

#include <memory>

#include "engine/syntax/directives.hpp"

namespace nqlab {

struct Statement {
    enum class Kind : std::uint8_t {
        simple,
        declaration,
        block,
        branch,
        loop,
        label,
        switchOrTry,
    };

    Kind kind = Kind::simple;
    std::size_t first = 0;
    std::size_t last = 0;
    // The ( and ) around the condition of a branch, a loop or a switch.
    std::size_t open = 0;
    std::size_t close = 0;
    // A block's statements, a loop's body, the branches of an if, or the blocks of a switch or try.
    std::vector<Statement> parts = {};

    [[nodiscard]] bool holds(std::size_t token) const { return first <= token && token <= last; }
};

struct ParsedFunction {
    std::string name = {};         // a lambda has that of its variable, or "lambda"
    std::string owner = {};        // its class, or ""
    std::size_t first = 0;         // the start of its declaration
    std::size_t head = 0;          // its name, or a lambda's [
    std::size_t close = 0;         // the ) after its parameters, or the ] of a lambda that has none
    std::size_t typeEnd = 0;       // the last token of its return type
    std::size_t signatureEnd = 0;  // the token before its { or ;
    bool isQualified = false;      // as in Class::name
    bool isConst = false;
    bool isConstexpr = false;
    bool isLambda = false;
    Statement body = {};
};

struct Variable {
    enum class Site : std::uint8_t { global, member, parameter, local };

    std::string_view name;
    std::string_view type;  // its last word, or "int" for any whole number
    Site site = Site::local;
    std::size_t declared = 0;  // its name
    std::size_t scopeEnd = 0;
    int dimensions = 0;       // of an array
    bool hasValue = false;    // from its declaration
    bool isIndirect = false;  // a pointer or a reference
    bool isConst = false;
    bool isStatic = false;  // or extern
};

struct ParsedClass {
    std::string_view name;
    std::size_t open = 0;  // the { and } around its members
    std::size_t close = 0;
};

class ParsedFile {
public:
    // `defined` are the macros of a header that the file includes.
    ParsedFile(std::string fileName, std::string_view source, Macros defined = {});

    // A token's text, or "" past either end of the file.
    [[nodiscard]] std::string_view at(std::size_t token) const;
    [[nodiscard]] bool isWord(std::size_t token) const;
    [[nodiscard]] int lineOf(std::size_t token) const { return tokens.at(token).line; }
    // The bracket that closes this one, or tokens.size(). Any other token gives itself.
    [[nodiscard]] std::size_t closing(std::size_t open) const;
    // The first token from `from` that is one of these and outside all brackets, or else `end`.
    [[nodiscard]] std::size_t find(std::size_t from, std::size_t end,
                                   std::initializer_list<std::string_view> wanted) const;
    // Is one of these among the tokens from `first` to `last`?
    [[nodiscard]] bool has(std::size_t first, std::size_t last,
                           std::initializer_list<std::string_view> wanted) const;
    // The last token of a name with its calls, members and indexes; first - 1 if none starts here.
    [[nodiscard]] std::size_t operandEnd(std::size_t first) const;

    // The code of some tokens on one line, with no comment or directive. The splices, whose offsets
    // are within the whole file, are applied to it.
    [[nodiscard]] std::string textOf(std::size_t first, std::size_t last,
                                     std::vector<Splice> splices = {}) const;
    // Splices that replace a run of tokens, or insert text before or after one.
    [[nodiscard]] Splice replacing(std::size_t first, std::size_t last, std::string with) const;
    [[nodiscard]] Splice before(std::size_t token, std::string words) const;
    [[nodiscard]] Splice after(std::size_t token, std::string words) const;

    // The innermost function or lambda that a token is part of, or null.
    [[nodiscard]] const ParsedFunction* functionAt(std::size_t token) const;
    [[nodiscard]] const ParsedFunction* outermostFunctionAt(std::size_t token) const;
    // The name of the outermost function that has this line, or "".
    [[nodiscard]] std::string functionOn(int line) const;
    // The statements of functionAt(token) that contain the token, outermost first.
    [[nodiscard]] std::vector<const Statement*> around(std::size_t token) const;
    // Does it do nothing but print?
    [[nodiscard]] bool onlyPrints(const Statement& statement) const;
    // A statement's tokens, without those of any part that only prints.
    [[nodiscard]] std::vector<std::size_t> workingTokens(const Statement& statement) const;
    // The lines whose names or comments have one of these words: see englishWordsIn().
    [[nodiscard]] std::vector<int> linesThatSay(const std::vector<std::string>& words) const;

    // The variable that a token declares or uses, or null.
    [[nodiscard]] const Variable* variableAt(std::size_t token) const;
    // Those in scope at a token and not hidden by another, innermost first.
    [[nodiscard]] std::vector<Variable> visibleAt(std::size_t token) const;
    // Those whose names lie from `first` to `last`, apart from any in a lambda or a class there.
    [[nodiscard]] std::vector<Variable> declaredIn(std::size_t first, std::size_t last) const;

private:
    std::shared_ptr<const std::string> storage;  // which every string_view points into
    std::vector<std::size_t> closers;

public:
    std::string name;
    std::string_view text;
    Macros macros;
    std::vector<Token> tokens;  // see activeTokens()

    // Each of these is in the order of the file.
    std::vector<ParsedClass> classes;
    std::vector<ParsedFunction> functions;   // with a body
    std::vector<ParsedFunction> prototypes;  // with none
    std::vector<Variable> variables;
};

}  // namespace nqlab
