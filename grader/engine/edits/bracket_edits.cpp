// Edits for brackets that do not pair up.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// How many more there are of `open` than of `close`.
int surplusOf(const ParsedFile& code, std::string_view open, std::string_view close) {
    int surplus = 0;
    for (const Cursor at : code.all()) surplus += depthChange(at, open, close);
    return surplus;
}

void dropBracket(Likelihood likelihood, Cursor at, const SyntaxEditor& editor) {
    editor.offer(likelihood, at, {at.replacedBy("")},
                 "there is one " + shownText(at) + " too many.");
}

// The tokens among which a brace is missing or stray. They start with the function that has the
// first brace with no partner.
Span unpairedBraces(const ParsedFile& code, int surplus) {
    Cursor lone = code[0];
    int depth = 0;
    for (Cursor at = lone; at.exists() && depth >= 0; ++at) {
        if (depth == 0 && at.is("{", "}")) lone = at;
        depth += depthChange(at, "{", "}");
    }
    Cursor first = lone - std::min(lone.index, mostTokensToEdit);
    for (const ParsedFunction& function : code.functions) {
        if (function.isQualified && function.first <= lone) first = std::max(first, function.first);
    }
    return {first, surplus < 0 ? lone : std::min(code.all().last, lone + mostTokensToEdit - 1)};
}

struct IndentedToken {
    std::string_view text;
    std::size_t indent = 0;  // of its line
    bool startsLine = false;
};

std::vector<IndentedToken> layoutOf(Span code) {
    std::vector<IndentedToken> layout;
    std::size_t indent = 0;
    for (const Cursor at : code) {
        const bool startsLine = at == code.first || endsLine(at - 1);
        if (startsLine) indent = replaceAll(at.margin(), "\t", "    ").size();
        layout.push_back({at.text(), indent, startsLine});
    }
    return layout;
}

// How badly the braces disagree with the indentation, which shows what the student meant.
int indentationFaults(const std::vector<IndentedToken>& layout) {
    constexpr int impossible = 20;
    int faults = 0;
    std::vector<std::size_t> open;  // the indent of each line with an open brace
    std::optional<std::size_t> statementIndent;
    std::string_view previous;
    for (std::size_t i = 0; i < layout.size(); i++) {
        const auto& [text, indent, startsLine] = layout[i];
        if (text == "}") {
            if (open.empty()) return faults + impossible * impossible;
            if (startsLine && indent != open.back()) faults++;
            if (startsLine) statementIndent = indent;
            open.pop_back();
        } else if (startsLine) {
            const bool startsStatement = isOneOf(previous, {";", "{", "}"});
            if (startsStatement && (open.empty() ? indent > 0 : indent <= open.back())) faults++;
            if (startsStatement && previous != "{" && indent > statementIndent) faults++;
            if (startsStatement || !statementIndent) statementIndent = indent;
            const bool definesMember = i + 2 < layout.size() &&
                                       isOneOf(text, {"bool", "int", "void"}) &&
                                       layout[i + 2].text == "::";
            if (definesMember && !open.empty()) faults += impossible;
        }
        if (text == "{") open.push_back(indent);
        previous = text;
    }
    return faults;
}

// Offers the six edits of one brace that leave the braces closest to the indentation.
void editBraces(const ParsedFile& code, const SyntaxEditor& editor) {
    const int surplus = surplusOf(code, "{", "}");
    if (surplus == 0) return;
    const Span range = unpairedBraces(code, surplus);
    const std::vector<IndentedToken> layout = layoutOf(range);
    std::multimap<int, Cursor> byFaults;
    const std::string_view stray = surplus > 0 ? "{" : "}";
    // A stray brace is dropped, and after any other token that is chosen the other brace is added.
    for (Cursor at = range.last; range.holds(at); --at) {
        const bool mayLackBrace = surplus > 0
                                      ? at.is(";", "}")
                                      : at.is(")", "else", "const", "do") &&
                                            (at == range.last || endsLine(at) || (at + 1).isWord());
        if (!at.is(stray) && !mayLackBrace) continue;
        std::vector<IndentedToken> changed = layout;
        const auto here = changed.begin() + static_cast<std::ptrdiff_t>(at - range.first);
        if (at.is(stray)) {
            changed.erase(here);
        } else {
            changed.insert(here + 1, {surplus > 0 ? "}" : "{", here->indent});
        }
        byFaults.emplace(indentationFaults(changed), at);
    }
    int offered = 0;
    for (const auto& [faults, at] : byFaults) {
        if (++offered > 6) break;
        const Likelihood likelihood = offered <= 3 ? veryLikely : possible;
        if (at.is(stray)) {
            dropBracket(likelihood, at, editor);
        } else if (surplus > 0) {
            editor.insert(likelihood, at, " }").cause = "a closing } is probably missing after it.";
        } else {
            editor.insert(likelihood, at, " {");
        }
    }
}

// Edits a statement in which one sort of bracket, ( ) or [ ], does not pair up.
struct BracketEditor : SyntaxEditor {
    std::string open;
    std::string close;
    const ParsedFile& code = *error.at.file;

    void editAll() {
        const int surplus = surplusOf(code, open, close);
        if (surplus == 0) return;
        const std::string& stray = surplus > 0 ? open : close;
        for (const Cursor at : firstUnpaired()) {
            if (at.is(stray)) dropBracket(at.precedes(stray) ? likely : unlikely, at, *this);
            const bool isAtError = at == error.at || at + 1 == error.at;
            if (surplus > 0) {
                closeAfter(at, isAtError);
            } else {
                openAfter(at, isAtError);
            }
        }
    }

    // The first statement, or head of an if or a loop, in which the brackets do not pair up.
    Span firstUnpaired() {
        Cursor first = code[0];
        int depth = 0;
        for (const Cursor at : code.all()) {
            depth += depthChange(at, open, close);
            if (!endsLine(at) || !(at.is(";", "{", "}") || (at + 1).isKeyword())) continue;
            if (depth != 0) return {first, at};
            first = at + 1;
        }
        return {first, first - 1};
    }

    void closeAfter(Cursor at, bool isAtError) {
        const bool endsValue = (isWordOrLiteral(at) && !at.is("if", "for", "while", "return")) ||
                               at.is(")", "]", "++", "--");
        const bool mustEnd = endsValue && (isWordOrLiteral(at + 1) || at.precedes("{", ";"));
        if (at.is(open) && !isWordOrLiteral(at + 1) && !at.precedes("(", ")", "!", "[", "{")) {
            insert(veryLikely, at, close);
        } else if (mustEnd && isAtError) {
            insert(likely, at, close);
        } else if ((endsValue || at.is(open)) && !at.precedes("(", ".", "::", "->")) {
            insert(isAtError || at.precedes(close) ? possible : unlikely, at, close);
        }
    }

    void openAfter(Cursor at, bool isAtError) {
        if (at.isWord() && !at.is("int", "bool", "void", "const", "auto")) {
            const bool needsIt = at.is("if", "for", "while")
                                     ? !at.precedes(open)
                                     : isWordOrLiteral(at + 1) || at.precedes("!");
            if (needsIt || at.precedes(close, "-", open))
                insert(needsIt || isAtError ? likely : possible, at, open);
        } else if (at.is("!", "&&", "||", "=", "==", "(", "/", "*")) {
            insert(unlikely, at, open);
        }
    }
};

}  // namespace

void addBracketEdits(const SyntaxEditor& editor) {
    for (const ParsedFile* code : editor.error.files.files()) editBraces(*code, editor);
    BracketEditor{editor, "(", ")"}.editAll();
    BracketEditor{editor, "[", "]"}.editAll();
}

}  // namespace nqlab
