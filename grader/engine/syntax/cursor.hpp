// How code is asked about: a Cursor stands at one token of a ParsedFile, and a Span is a run of
// tokens. Both are small values that are valid for as long as their file is.
//
//     if (at.is("++", "--") && at.follows("row")) splices.push_back(at.replacedBy(" + 1"));
#pragma once

#include <concepts>

#include "engine/base/text.hpp"
#include "engine/syntax/tokens.hpp"

namespace nqlab {

class ParsedFile;
struct ParsedFunction;
struct Statement;
struct Variable;

// It may stand past either end of the file. There its text is "", and it has no token or line.
struct Cursor {
    const ParsedFile* file = nullptr;
    std::size_t index = 0;

    // Cursors compare as their indexes do.
    operator std::size_t() const { return index; }
    Cursor operator+(std::integral auto steps) const {
        return {file, index + static_cast<std::size_t>(steps)};
    }
    Cursor operator-(std::integral auto steps) const {
        return {file, index - static_cast<std::size_t>(steps)};
    }
    Cursor& operator++() { return *this = *this + 1; }
    Cursor& operator--() { return *this = *this - 1; }
    Cursor operator*() const { return *this; }  // for a loop over a Span

    bool exists() const;
    const Token& token() const;
    std::string_view text() const;
    int line() const { return token().line; }
    bool isWord() const;
    // All that stands before it on its line.
    std::string_view margin() const;

    // Is this token, the one before it, or the one after it, any one of these?
    bool is(auto... texts) const { return isOneOf(text(), {texts...}); }
    bool follows(auto... texts) const { return (*this - 1).is(texts...); }
    bool precedes(auto... texts) const { return (*this + 1).is(texts...); }

    // One of the keywords that beginners use.
    bool isKeyword() const;
    // A word such as `return` or `else`. It is never a type or a function's name.
    bool leadsExpression() const;
    bool isNameOrType() const { return isWord() && !leadsExpression(); }
    bool isComparison() const { return is("<", "<=", ">", ">=", "==", "!="); }
    bool isNull() const { return is("nullptr", "NULL"); }

    // The bracket that closes this one, or else the end of the file. Any other token gives itself.
    Cursor closing() const;
    // The first token from here that is one of these and outside all brackets, or else `end`.
    Cursor find(Cursor end, auto... texts) const {
        Cursor at = *this;
        while (at < end && at.exists() && !at.is(texts...)) at = at.closing() + 1;
        return at < end ? at : end;
    }
    // The last token of a name with its calls, members and indexes. If no such name starts here, it
    // is the token before this one.
    Cursor operandEnd() const;

    // The innermost or the outermost function or lambda that this is part of, or null.
    const ParsedFunction* function() const;
    const ParsedFunction* outermostFunction() const;
    // The statements of function() that contain this token, outermost first.
    std::vector<const Statement*> statements() const;
    // The innermost of those. If there is none, it is a simple statement that is in no file.
    const Statement& statement() const;
    // The variable that this token declares or uses, or null.
    const Variable* variable() const;
    // Those in scope here and not hidden by another, innermost first.
    std::vector<Variable> visibleVariables() const;

    // Splices that insert text before or after this token, or replace it.
    Splice before(const std::string& words) const { return {token().begin, token().begin, words}; }
    Splice after(const std::string& words) const { return {token().end(), token().end(), words}; }
    Splice replacedBy(std::string_view words) const {
        return {token().begin, token().end(), std::string(words)};
    }
};

// It is empty if `last` is before `first`.
struct Span {
    Cursor first;
    Cursor last;

    Cursor begin() const { return first; }
    Cursor end() const { return last + 1 < first ? first : last + 1; }
    std::size_t size() const { return end() - first; }
    bool holds(Cursor at) const { return first <= at && at <= last; }

    // Is any one of these among its tokens?
    bool has(auto... texts) const {
        for (const Cursor at : *this) {
            if (at.is(texts...)) return true;
        }
        return false;
    }

    // Its code on one line, with no comment or directive. The splices, whose offsets are within the
    // whole file, are applied to it.
    std::string text(Splices splices = {}) const;
    Splice replacedBy(const std::string& words) const {
        return {first.token().begin, last.token().end(), words};
    }
    Splices wrappedIn(const std::string& opening, const std::string& closing) const {
        return {first.before(opening), last.after(closing)};
    }
};

}  // namespace nqlab
