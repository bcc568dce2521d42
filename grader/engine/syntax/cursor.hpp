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
    // NOLINTNEXTLINE(readability-identifier-naming): fmt looks for this name, to print the index.
    friend std::size_t format_as(Cursor at) { return at; }
    Cursor operator+(std::integral auto steps) const {
        return {file, index + static_cast<std::size_t>(steps)};
    }
    Cursor operator-(std::integral auto steps) const {
        return {file, index - static_cast<std::size_t>(steps)};
    }
    Cursor& operator++() { return *this = *this + 1; }
    Cursor& operator--() { return *this = *this - 1; }
    Cursor operator*() const { return *this; }  // for a loop over a Span

    [[nodiscard]] bool exists() const;
    [[nodiscard]] const Token& token() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] int line() const { return token().line; }
    [[nodiscard]] bool isWord() const;
    // All that stands before it on its line.
    [[nodiscard]] std::string_view margin() const;

    // Is this token, the one before it, or the one after it, any one of these?
    [[nodiscard]] bool is(auto... texts) const { return isOneOf(text(), {texts...}); }
    [[nodiscard]] bool follows(auto... texts) const { return (*this - 1).is(texts...); }
    [[nodiscard]] bool precedes(auto... texts) const { return (*this + 1).is(texts...); }

    // One of the keywords that beginners use.
    [[nodiscard]] bool isKeyword() const;
    // A word such as `return` or `else`. It is never a type or a function's name.
    [[nodiscard]] bool leadsExpression() const;
    [[nodiscard]] bool isComparison() const { return is("<", "<=", ">", ">=", "==", "!="); }
    [[nodiscard]] bool isNull() const { return is("nullptr", "NULL"); }

    // The bracket that closes this one, or else the end of the file. Any other token gives itself.
    [[nodiscard]] Cursor closing() const;
    // The first token from here that is one of these and outside all brackets, or else `end`.
    [[nodiscard]] Cursor find(Cursor end, auto... texts) const {
        Cursor at = *this;
        while (at < end && at.exists() && !at.is(texts...)) at = at.closing() + 1;
        return at < end ? at : end;
    }
    // The last token of a name with its calls, members and indexes. If no such name starts here, it
    // is the token before this one.
    [[nodiscard]] Cursor operandEnd() const;

    // The innermost or the outermost function or lambda that this is part of, or null.
    [[nodiscard]] const ParsedFunction* function() const;
    [[nodiscard]] const ParsedFunction* outermostFunction() const;
    // The statements of function() that contain this token, outermost first.
    [[nodiscard]] std::vector<const Statement*> statements() const;
    // The variable that this token declares or uses, or null.
    [[nodiscard]] const Variable* variable() const;
    // Those in scope here and not hidden by another, innermost first.
    [[nodiscard]] std::vector<Variable> visibleVariables() const;

    // Splices that insert text before or after this token, or replace it.
    [[nodiscard]] Splice before(const std::string& words) const {
        return {token().begin, token().begin, words};
    }
    [[nodiscard]] Splice after(const std::string& words) const {
        return {token().end(), token().end(), words};
    }
    [[nodiscard]] Splice replacedBy(std::string_view words) const {
        return {token().begin, token().end(), std::string(words)};
    }
};

// It is empty if `last` is before `first`.
struct Span {
    Cursor first = {};
    Cursor last = {};

    [[nodiscard]] Cursor begin() const { return first; }
    [[nodiscard]] Cursor end() const { return last + 1 < first ? first : last + 1; }
    [[nodiscard]] std::size_t size() const { return end() - first; }
    [[nodiscard]] bool holds(Cursor at) const { return first <= at && at <= last; }

    // Is any one of these among its tokens?
    [[nodiscard]] bool has(auto... texts) const {
        for (const Cursor at : *this) {
            if (at.is(texts...)) return true;
        }
        return false;
    }

    // Its code on one line, with no comment or directive. The splices, whose offsets are within the
    // whole file, are applied to it.
    [[nodiscard]] std::string text(Splices splices = {}) const;
    [[nodiscard]] Splice replacedBy(const std::string& words) const {
        return {first.token().begin, last.token().end(), words};
    }
    [[nodiscard]] Splices wrappedIn(const std::string& opening, const std::string& closing) const {
        return {first.before(opening), last.after(closing)};
    }
};

}  // namespace nqlab
