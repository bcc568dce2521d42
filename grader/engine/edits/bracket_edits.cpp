#include <map>

#include "engine/base/text.hpp"
#include "engine/edits/syntax_edits.hpp"

namespace nqlab {
namespace {

int surplusOf(const ParsedFile& code, std::string_view open, std::string_view close) {
    int surplus = 0;
    for (const Token& token : code.tokens)
        surplus += int{token.text == open} - int{token.text == close};
    return surplus;
}

struct IndentedToken {
    std::string_view text;
    std::size_t indent = 0;  // of its line
    bool startsLine = false;
};

// The first and the end of the tokens among which a brace is missing or stray: from the function
// with the first brace that has no partner.
std::pair<std::size_t, std::size_t> unpairedBraces(const ParsedFile& code, int surplus) {
    constexpr std::size_t longestFunction = 3'000;
    std::size_t lone = 0;
    for (int depth = 0, i = 0; i < std::ssize(code.tokens) && depth >= 0; i++) {
        const std::string_view token = code.at(static_cast<std::size_t>(i));
        if (depth == 0 && isOneOf(token, {"{", "}"})) lone = static_cast<std::size_t>(i);
        depth += int{token == "{"} - int{token == "}"};
    }
    std::size_t first = lone - std::min(lone, longestFunction);
    for (const ParsedFunction& function : code.functions) {
        if (function.isQualified && function.first <= lone) first = std::max(first, function.first);
    }
    return {first, surplus < 0 ? lone + 1 : std::min(code.tokens.size(), lone + longestFunction)};
}

std::vector<IndentedToken> layoutOf(const ParsedFile& code, std::size_t first, std::size_t end) {
    std::vector<IndentedToken> layout;
    for (std::size_t i = first; i < end; i++) {
        const Token& token = code.tokens[i];
        const bool startsLine = i == first || code.lineOf(i - 1) != token.line;
        const std::size_t lineStart = code.text.rfind('\n', token.begin) + 1;
        const std::string margin =
            replaceAll(code.text.substr(lineStart, token.begin - lineStart), "\t", "    ");
        layout.push_back(
            {token.text, startsLine ? margin.size() : layout.back().indent, startsLine});
    }
    return layout;
}

// How badly the braces disagree with the indentation, which shows what the student meant.
int indentationFaults(const std::vector<IndentedToken>& layout) {
    constexpr int impossible = 20;
    int faults = 0;
    std::vector<std::size_t> open;  // the indent of each line with an open brace
    std::optional<std::size_t> statementIndent;
    for (std::size_t i = 0; i < layout.size(); i++) {
        const IndentedToken& token = layout[i];
        if (token.text == "}") {
            if (open.empty()) return faults + impossible * impossible;
            faults += int{token.startsLine && token.indent != open.back()};
            open.pop_back();
        } else if (token.startsLine) {
            const bool followsStatement = i > 0 && isOneOf(layout[i - 1].text, {";", "{", "}"});
            faults += int{followsStatement &&
                          (open.empty() ? token.indent > 0 : token.indent <= open.back())};
            faults += int{followsStatement && layout[i - 1].text != "{" &&
                          token.indent > statementIndent};
            if (followsStatement || !statementIndent) statementIndent = token.indent;
            const bool definesMember = i + 2 < layout.size() &&
                                       isOneOf(token.text, {"bool", "int", "void"}) &&
                                       layout[i + 2].text == "::";
            faults += definesMember && !open.empty() ? impossible : 0;
        }
        if (token.text == "}" && token.startsLine) statementIndent = token.indent;
        if (token.text == "{") open.push_back(token.indent);
    }
    return faults;
}

// Offers the six edits of one brace that leave the braces closest to the indentation. `surplus` is
// the number of { less the number of }.
void addBraceEdits(const ParsedFile& code, int surplus, std::vector<Edit>& edits) {
    const auto [first, end] = unpairedBraces(code, surplus);
    const std::vector<IndentedToken> layout = layoutOf(code, first, end);
    const auto faultsWithout = [&layout](std::size_t at) {
        std::vector<IndentedToken> changed = layout;
        changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(at));
        return indentationFaults(changed);
    };
    const auto faultsWith = [&layout](std::size_t after, const IndentedToken& added) {
        std::vector<IndentedToken> changed = layout;
        changed.insert(changed.begin() + static_cast<std::ptrdiff_t>(after) + 1, added);
        return indentationFaults(changed);
    };

    std::multimap<int, Edit> byFaults;
    const std::string stray = surplus > 0 ? "{" : "}";
    for (std::size_t i = layout.size(); i-- > 0;) {
        const std::string_view token = layout[i].text;
        const std::size_t at = first + i;
        if (token == stray) {
            byFaults.emplace(faultsWithout(i), makeEdit(EditKind::strayBracket, code, at,
                                                        {code.replacing(at, at, "")}, {stray}));
        }
        if (surplus > 0 && isOneOf(token, {";", "}"})) {
            byFaults.emplace(faultsWith(i, {"}"}), makeEdit(EditKind::missingClosingBrace, code, at,
                                                            {code.after(at, " }")}));
        }
        if (surplus < 0 && isOneOf(token, {")", "else", "const", "do"}) &&
            (i + 1 == layout.size() || layout[i + 1].startsLine || code.isWord(at + 1))) {
            byFaults.emplace(
                faultsWith(i, {"{", layout[i].indent}),
                makeEdit(EditKind::missingBracket, code, at, {code.after(at, " {")}, {"{"}));
        }
    }
    int offered = 0;
    for (const auto& [faults, edit] : byFaults) {
        if (offered == 6) break;
        edits.push_back(demoted(edit, offered < 3 ? 0 : 2));
        offered++;
    }
}

// The first and last token of the first statement, or head of an if or a loop, in which these
// brackets do not pair up. If there is none, the range is empty.
std::pair<std::size_t, std::size_t> unpaired(const ParsedFile& code, std::string_view open,
                                             std::string_view close) {
    std::size_t first = 0;
    int depth = 0;
    for (std::size_t i = 0; i < code.tokens.size(); i++) {
        depth += int{code.at(i) == open} - int{code.at(i) == close};
        const bool endsLine = i + 1 == code.tokens.size() || code.lineOf(i + 1) != code.lineOf(i);
        if (!endsLine || !(isOneOf(code.at(i), {";", "{", "}"}) || isKeyword(code.at(i + 1))))
            continue;
        if (depth != 0) return {first, i};
        first = i + 1;
    }
    return {1, 0};
}

// Edits a statement in which one sort of bracket, ( ) or [ ], does not pair up.
class BracketEditor {
public:
    BracketEditor(const CompileError& error, std::string open, std::string close,
                  std::vector<Edit>& edits)
        : error(error),
          code(error.code),
          open(std::move(open)),
          close(std::move(close)),
          edits(edits) {}

    void editAll() {
        const int surplus = surplusOf(code, open, close);
        if (surplus == 0) return;
        const std::string& stray = surplus > 0 ? open : close;
        const auto [first, last] = unpaired(code, open, close);
        for (std::size_t i = first; i <= last; i++) {
            if (code.at(i) == stray) {
                const bool isDoubled = code.at(i + 1) == stray;
                offer(EditKind::strayBracket, i, code.replacing(i, i, ""), stray,
                      isDoubled ? 1 : 3);
            }
            if (surplus > 0) {
                closeAfter(i);
            } else {
                openAfter(i);
            }
        }
    }

private:
    void offer(EditKind kind, std::size_t at, const Splice& splice, const std::string& bracket,
               int penalty) {
        edits.push_back(demoted(makeEdit(kind, code, at, {splice}, {bracket}), penalty));
    }

    [[nodiscard]] bool isValue(std::size_t at) const {
        return at < code.tokens.size() && code.tokens[at].kind != Token::Kind::symbol;
    }

    [[nodiscard]] bool isAtError(std::size_t at) const {
        return at == error.token || at + 1 == error.token;
    }

    void closeAfter(std::size_t at) {
        const std::string_view token = code.at(at);
        const std::string_view next = code.at(at + 1);
        const bool endsValue = (isValue(at) && !isOneOf(token, {"if", "for", "while", "return"})) ||
                               isOneOf(token, {")", "]", "++", "--"});
        const bool cannotGoOn =
            token == open && !isValue(at + 1) && !isOneOf(next, {"(", ")", "!", "[", "{"});
        const bool mustEnd = endsValue && (isValue(at + 1) || isOneOf(next, {"{", ";"}));
        const bool mayEnd = (endsValue || token == open) && !isOneOf(next, {"(", ".", "::", "->"});
        if (!cannotGoOn && !mayEnd) return;

        int penalty = 3;
        if (cannotGoOn) {
            penalty = 0;
        } else if (mustEnd && isAtError(at)) {
            penalty = 1;
        } else if (isAtError(at) || next == close) {
            penalty = 2;
        }
        offer(EditKind::missingBracket, at, code.after(at, close), close, penalty);
    }

    void openAfter(std::size_t at) {
        const std::string_view token = code.at(at);
        const std::string_view next = code.at(at + 1);
        const auto offerOpening = [&](int penalty) {
            offer(EditKind::missingBracket, at, code.after(at, open), open, penalty + 1);
        };
        if (code.isWord(at) && !isOneOf(token, {"int", "bool", "void", "const", "auto"})) {
            const bool needsIt = isOneOf(token, {"if", "for", "while"})
                                     ? next != open
                                     : isValue(at + 1) || next == "!";
            if (needsIt || isOneOf(next, {close, "-", open}))
                offerOpening(needsIt || isAtError(at) ? 0 : 1);
        } else if (isOneOf(token, {"!", "&&", "||", "=", "==", "(", "/", "*"})) {
            offerOpening(2);
        }
    }

    const CompileError& error;
    const ParsedFile& code;
    std::string open;
    std::string close;
    std::vector<Edit>& edits;
};

}  // namespace

void addBracketEdits(const CompileError& error, std::vector<Edit>& edits) {
    for (const ParsedFile* code : error.files.files()) {
        if (const int surplus = surplusOf(*code, "{", "}")) addBraceEdits(*code, surplus, edits);
    }
    BracketEditor(error, "(", ")", edits).editAll();
    BracketEditor(error, "[", "]", edits).editAll();
}

}  // namespace nqlab
