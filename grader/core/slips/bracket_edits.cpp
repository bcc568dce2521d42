#include <algorithm>

#include "core/base/text.hpp"
#include "core/slips/syntax_edits.hpp"

namespace nqlab {
namespace {

int surplusOf(const ParsedFile& code, std::string_view open, std::string_view close) {
    int surplus = 0;
    for (const Token& token : code.tokens)
        surplus += int{token.text == open} - int{token.text == close};
    return surplus;
}

// A token as far as the layout goes.
struct IndentedToken {
    std::string_view text;
    std::size_t indent = 0;  // of its line
    bool startsLine = false;
};

std::vector<IndentedToken> layoutOf(const ParsedFile& code) {
    std::vector<IndentedToken> layout;
    for (std::size_t i = 0; i < code.tokens.size(); i++) {
        const Token& token = code.tokens[i];
        const bool startsLine = i == 0 || code.tokens[i - 1].line != token.line;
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
        } else if (token.startsLine && !token.text.starts_with("#")) {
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

void addBraceEdits(const ParsedFile& code, int surplus, std::vector<Edit>& edits) {
    const std::vector<IndentedToken> layout = layoutOf(code);
    std::vector<Edit> found;
    const auto consider = [&](std::size_t at, std::optional<IndentedToken> added, Edit edit) {
        std::vector<IndentedToken> changed = layout;
        const auto place = changed.begin() + static_cast<std::ptrdiff_t>(at);
        added ? changed.insert(place + 1, *added) : changed.erase(place);
        edit.oddness = indentationFaults(changed);
        found.push_back(std::move(edit));
    };
    const std::string stray = surplus > 0 ? "{" : "}";
    for (std::size_t i = layout.size(); i-- > 0;) {
        const std::string_view token = layout[i].text;
        if (token == stray) {
            consider(i, {},
                     mendOf(code, i, 0, {code.replacing(i, i, "")},
                            "there is one " + stray + " too many"));
        }
        if (surplus > 0 && isOneOf(token, {";", "}"})) {
            consider(i, IndentedToken{"}"},
                     mendOf(code, i, 0, {code.after(i, " }")},
                            "a closing } is probably missing after it"));
        }
        if (surplus < 0 && isOneOf(token, {")", "else", "const", "do"}) &&
            (i + 1 == layout.size() || layout[i + 1].startsLine || code.isWord(i + 1))) {
            consider(i, IndentedToken{"{", layout[i].indent},
                     mendOf(code, i, 0, {code.after(i, " {")}, "an opening { is missing"));
        }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Edit& a, const Edit& b) { return a.oddness < b.oddness; });
    found.resize(std::min<std::size_t>(found.size(), 6));
    for (std::size_t i = 0; i < found.size(); i++) {
        edits.push_back(found[i]);
        edits.back().oddness = i < 3 ? 0 : 2;
    }
}

// The tokens of the first statement, or head of one, in which these brackets do not pair up.
std::pair<std::size_t, std::size_t> unpaired(const ParsedFile& code, std::string_view open,
                                             std::string_view close) {
    std::size_t first = 0;
    int depth = 0;
    for (std::size_t i = 0; i < code.tokens.size(); i++) {
        depth += int{code.at(i) == open} - int{code.at(i) == close};
        const bool endsLine =
            i + 1 == code.tokens.size() || code.tokens[i + 1].line != code.tokens[i].line;
        if (!endsLine || !(isOneOf(code.at(i), {";", "{", "}"}) || isKeyword(code.at(i + 1))))
            continue;
        if (depth != 0) return {first, i};
        first = i + 1;
    }
    return {1, 0};
}

void addPairEdits(const CompileError& error, const std::string& open, const std::string& close,
                  std::vector<Edit>& edits) {
    const ParsedFile& code = error.code;
    const int surplus = surplusOf(code, open, close);
    if (surplus == 0) return;
    const std::string stray = surplus > 0 ? open : close;
    const auto isValue = [&](std::size_t i) {
        return i < code.tokens.size() && code.tokens[i].kind != Token::Kind::symbol;
    };
    const auto [first, last] = unpaired(code, open, close);
    for (std::size_t i = first; i <= last; i++) {
        const std::string_view next = code.at(i + 1);
        if (code.at(i) == stray) {
            edits.push_back(mendOf(code, i, next == stray ? 1 : 3, {code.replacing(i, i, "")},
                                   "there is one " + stray + " too many"));
        }
        const bool endsValue =
            (isValue(i) && !isOneOf(code.at(i), {"if", "for", "while", "return"})) ||
            isOneOf(code.at(i), {")", "]", "++", "--"});
        if (surplus > 0) {
            const bool cannotGoOn =
                code.at(i) == open && !isValue(i + 1) && !isOneOf(next, {"(", ")", "!", "[", "{"});
            const bool mustEnd = endsValue && (isValue(i + 1) || isOneOf(next, {"{", ";"}));
            const bool mayEnd =
                (endsValue || code.at(i) == open) && !isOneOf(next, {"(", ".", "::", "->"});
            if (cannotGoOn || mayEnd) {
                const bool isHere = i + 1 == error.token || i == error.token;
                edits.push_back(mendOf(
                    code, i,
                    cannotGoOn ? 0 : (mustEnd && isHere ? 1 : (isHere || next == close ? 2 : 3)),
                    {code.after(i, close)}, "a " + close + " is missing"));
            }
        } else if (code.isWord(i) &&
                   !isOneOf(code.at(i), {"int", "bool", "void", "const", "auto"})) {
            const bool needsIt = isOneOf(code.at(i), {"if", "for", "while"})
                                     ? next != open
                                     : isValue(i + 1) || next == "!";
            const bool isHere = i == error.token || i + 1 == error.token;
            if (needsIt || isOneOf(next, {close, "-", open})) {
                edits.push_back(mendOf(code, i, needsIt || isHere ? 1 : 2, {code.after(i, open)},
                                       "a " + open + " is missing"));
            }
        } else if (isOneOf(code.at(i), {"!", "&&", "||", "=", "==", "(", "/", "*"})) {
            edits.push_back(mendOf(code, i, 3, {code.after(i, open)}, "a " + open + " is missing"));
        }
    }
}

}  // namespace

void addBracketEdits(const CompileError& error, std::vector<Edit>& edits) {
    for (const ParsedFile& code : error.files) {
        if (const int surplus = surplusOf(code, "{", "}")) addBraceEdits(code, surplus, edits);
    }
    addPairEdits(error, "(", ")", edits);
    addPairEdits(error, "[", "]", edits);
}

}  // namespace nqlab
