// The one reader of C++: a file's tokens, classes, functions, statements and variables. It knows
// brackets and keywords but not types, so it also reads code that does not compile. It is safe for
// any input.
#pragma once

#include <set>

#include "engine/syntax/cursor.hpp"
#include "engine/syntax/directives.hpp"

namespace nqlab {

struct Statement : Span {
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
    // The ( and ) around the condition of a branch, a loop or a switch.
    Cursor open;
    Cursor close;
    // A block's statements, a loop's body, the branches of an if, or the blocks of a switch or try.
    std::vector<Statement> parts;

    // Itself and its parts at any depth, in the order of the file. Those of a lambda are left out.
    std::vector<const Statement*> withParts() const;
    bool onlyPrints() const;
    // Its tokens, without those of any part that only prints.
    std::vector<Cursor> workingTokens() const;
};

struct ParsedFunction {
    std::string name;          // a lambda has that of its variable, or "lambda"
    std::string owner;         // its class, or ""
    Cursor first;              // the start of its declaration
    Cursor head;               // its name, or a lambda's [
    Cursor close;              // the ) after its parameters, or the ] of a lambda that has none
    Cursor typeEnd;            // the last token of its return type
    Cursor signatureEnd;       // the token before its { or ;
    bool isQualified = false;  // as in Class::name
    bool isConst = false;
    bool isConstexpr = false;
    bool isLambda = false;
    Statement body;

    // Its name, made safe to show.
    std::string shownName() const { return shorten(printableLine(name), 60); }
};

struct Variable {
    enum class Site : std::uint8_t { global, member, parameter, local };

    std::string_view name;
    std::string_view type;  // its last word, or "int" for any whole number
    Site site = Site::local;
    Cursor declared;  // its name
    Cursor scopeEnd;
    int dimensions = 0;       // of an array
    bool hasValue = false;    // from its declaration
    bool isIndirect = false;  // a pointer or a reference
    bool isConst = false;
    bool isStatic = false;  // or extern
};

struct ParsedClass {
    std::string_view name;
    Cursor open;  // the { and } around its members
    Cursor close;
};

// It cannot be copied or moved, since its cursors and string_views point into it.
class ParsedFile {
    std::string storage;

public:
    // `defined` are the macros of a header that the file includes.
    ParsedFile(std::string fileName, std::string_view source, Macros defined = {});
    ParsedFile(const ParsedFile&) = delete;

    Cursor operator[](std::size_t index) const { return {this, index}; }
    Span all() const { return {{this, 0}, {this, tokens.size() - 1}}; }

    // The name of the outermost function that has this line, or "".
    std::string functionOn(int line) const;
    // The lines whose names or comments have one of these words: see englishWordsIn().
    std::set<int> linesThatSay(const std::vector<std::string>& words) const;
    // The variables whose names lie from token `first` to `last`, apart from any in a lambda or a
    // class there.
    std::vector<Variable> declaredIn(std::size_t first, std::size_t last) const;
    std::vector<Variable>::const_iterator firstDeclaredFrom(std::size_t token) const;

    std::string name;
    std::string_view text;
    Macros macros;
    std::vector<Token> tokens;         // see activeTokens()
    std::vector<std::size_t> closers;  // see pairBrackets()

    // Each of these is in the order of the file.
    std::vector<ParsedClass> classes;
    std::vector<ParsedFunction> functions;   // with a body
    std::vector<ParsedFunction> prototypes;  // with none
    std::vector<Variable> variables;
};

}  // namespace nqlab
