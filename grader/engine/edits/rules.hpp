// What the *_edits.cpp files share. Each of them holds rules of the form "where these tokens stand,
// offer this edit", and each offer says how likely the edit is and whether it earns credit. Edits
// that tie are tried in the order of their offers, so moving a rule can change a mark.
#pragma once

#include <fmt/format.h>

#include "engine/edits/edit.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {

using enum Likelihood;
using enum Fault;

// Adds an edit of the file that `blamed` is in, which sends the student to that token's line.
Edit& addEdit(Edits& edits, Likelihood likelihood, Fault fault, Cursor blamed, Splices splices);

// ---- For code that compiles. An edit that does not compile costs a second compile of all the
// others, and its errors can spill over to them, so the rules avoid the usual ones.

// The type of the plain variable that a token names, or "".
std::string_view typeAt(Cursor at);

// Is this one of the given functions that take no argument and return a number?
inline bool isNumberGetter(std::string_view name) {
    return isOneOf(name, {"row", "col", "numRows", "numCols", "numObjects", "numQueens", "size"});
}

// What a number such as 8 or 7 may stand for.
constexpr const char* boardSizes[] = {"(board.numRows())", "(board.numRows() - 1)"};

// What the rules need in order to edit one function. Each file's editor derives from it.
struct LogicEditor {
    const ParsedFunction& function;
    const std::vector<Cursor>& tokens;  // those of the function that are worth editing
    Edits& edits;

    Edit& offer(Likelihood likelihood, Fault fault, Cursor blamed, Splices splices) const {
        return addEdit(edits, likelihood, fault, blamed, std::move(splices));
    }
};

void addExpressionEdits(const LogicEditor& editor);
void addCompoundEdits(const LogicEditor& editor);
void addStatementEdits(const LogicEditor& editor);
void addMissingCodeEdits(const LogicEditor& editor);

// ---- For code that does not.

// What the rules need in order to mend one error. Each file's editor derives from it.
struct SyntaxEditor {
    const CompileError& error;
    Edits& edits;
    int penalty = 0;  // each offer is this many steps less likely

    // Offers to mend a slip of typing.
    Edit& offer(Likelihood likelihood, Cursor blamed, Splices splices, std::string cause) const {
        Edit& edit =
            addEdit(edits, demoted(likelihood, penalty), typing, blamed, std::move(splices));
        edit.cause = std::move(cause);
        return edit;
    }

    // Offers to put a symbol after a token.
    Edit& insert(Likelihood likelihood, Cursor at, const std::string& symbol) const {
        return offer(likelihood, at, {at.after(symbol)},
                     fmt::format("a {} is missing.", trim(symbol)));
    }
};

// The names in the given headers, which a wrong word may have meant.
inline const std::vector<std::string> givenIdentifiers = {
    "Location", "row",        "col",     "GridObject", "location", "isQueen",
    "Queen",    "numRows",    "numCols", "numObjects", "isValid",  "isEmpty",
    "objectAt", "allObjects", "add",     "remove",     "showGrid"};

// A longer word is not respelt, and is cut short in a message.
constexpr std::size_t longestWord = 39;

// A token's text, made safe to show.
inline std::string shownText(Cursor at) {
    return shorten(printableLine(at.text()), longestWord + 1);
}

inline bool isWordOrLiteral(Cursor at) {
    return at.exists() && at.token().kind != Token::Kind::symbol;
}

inline bool endsLine(Cursor at) {
    return !(at + 1).exists() || (at + 1).line() != at.line();
}

// 1 at `open`, -1 at `close`, and else 0.
inline int depthChange(Cursor at, std::string_view open, std::string_view close) {
    return int{at.is(open)} - int{at.is(close)};
}

void addBracketEdits(const SyntaxEditor& editor);
void addMemberEdits(const SyntaxEditor& editor);
void addTypeEdits(const SyntaxEditor& editor);
void addSpellingEdits(const SyntaxEditor& editor);
void addTokenEdits(const SyntaxEditor& editor);

}  // namespace nqlab
