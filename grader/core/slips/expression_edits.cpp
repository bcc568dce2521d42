#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/slips/logic_edits.hpp"

namespace nqlab {
namespace {

// What each token may have been meant for: likely ones, and then after a bar unlikely ones.
const std::map<std::string_view, std::string_view> meantFor = {{"<", "<= > | >= != =="},
                                                               {"<=", "< >= | > == !="},
                                                               {">", ">= < | <= == !="},
                                                               {">=", "> <= == | < !="},
                                                               {"==", "!= | >= <= < > ="},
                                                               {"!=", "== | < > >= <="},
                                                               {"=", "== | += -="},
                                                               {"&&", "||"},
                                                               {"||", "&&"},
                                                               {"+", "- | *"},
                                                               {"-", "+"},
                                                               {"*", "+ | -"},
                                                               {"/", "| - + %"},
                                                               {"%", "| - /"},
                                                               {"++", "--"},
                                                               {"--", "++"},
                                                               {"+=", "-= | ="},
                                                               {"-=", "+= | ="},
                                                               {"true", "false"},
                                                               {"false", "true"},
                                                               {"and", "or"},
                                                               {"or", "and"},
                                                               {"break", "continue"},
                                                               {"continue", "break"},
                                                               {"if", "| while"},
                                                               {"while", "| if"}};

bool isComparison(std::string_view token) {
    return isOneOf(token, {"<", "<=", ">", ">=", "==", "!="});
}

// Where the slips are hunted for, one token after another.
class ExpressionEditor {
public:
    ExpressionEditor(const ParsedFile& code, const ParsedFunction& function,
                     const std::vector<Variable>& variables, std::vector<Edit>& edits)
        : code(code), body(function.body), variables(variables), edits(edits) {
        for (std::size_t i = body.first; i < body.last; i++) {
            const std::size_t last = operandEnd(i);
            if (last > i && isIntGetter(last)) queries.emplace(code.textOf(i, last));
        }
    }

    void editAll() {
        for (at = body.first + 1; at < body.last; at++) {
            if (isPrinting()) continue;
            editSymbol();
            editNumber();
            editName();
            editOperand();
            editBrackets();
        }
    }

private:
    void offer(int oddness, std::vector<Splice> splices) {
        edits.push_back(editOf(code, at, oddness, std::move(splices)));
    }

    void replace(int oddness, std::size_t last, std::string_view with) {
        if (with != code.textOf(at, last))
            offer(oddness, {code.replacing(at, last, std::string(with))});
    }

    // What is printed changes no test.
    [[nodiscard]] bool isPrinting() const {
        const Statement& statement = *code.around(at).back();
        const std::size_t name = statement.first + (code.at(statement.first) == "std" ? 2 : 0);
        return isOneOf(code.at(name), {"cout", "cerr", "printf"});
    }

    // The last token of a name with its calls, members and indexes; at - 1 if none starts here.
    [[nodiscard]] std::size_t operandEnd(std::size_t first) const {
        if (!code.isWord(first) || isKeyword(code.at(first)) ||
            isOneOf(code.at(first - 1), {".", "->", "::"})) {
            return first - 1;
        }
        std::size_t last = first;
        while (last < body.last) {
            const std::string_view next = code.at(last + 1);
            if (!isOneOf(next, {".", "->", "::", "(", "["})) break;
            last = next == "(" || next == "[" ? closingBracket(code.tokens, last + 1) : last + 2;
        }
        return std::min(last, body.last - 1);
    }

    [[nodiscard]] bool isIntGetter(std::size_t last) const {
        const std::vector<std::string>& names = labNames().intGetters;
        return code.at(last) == ")" && code.at(last - 1) == "(" &&
               std::count(names.begin(), names.end(), code.at(last - 2)) > 0;
    }

    [[nodiscard]] bool isDeclaredHere() const {
        return std::any_of(variables.begin(), variables.end(),
                           [&](const Variable& each) { return each.declared == at; });
    }

    [[nodiscard]] std::string_view typeOf(std::size_t last) const {
        if (last > at) return isIntGetter(last) ? "int" : "";
        for (const Variable& variable : visibleAt(variables, at)) {
            if (variable.name == code.at(at)) return variable.type;
        }
        return "";
    }

    void replaceByValues(int oddness, std::size_t last, std::string_view type,
                         bool assigned = false) {
        for (const Variable& other : visibleAt(variables, at)) {
            if (other.type == type) replace(oddness, last, other.name);
        }
        if (type != "int" || assigned) return;
        for (const std::string& query : queries) replace(oddness + 1, last, query);
    }

    void editSymbol() {
        const std::string_view token = code.at(at);
        const bool declares =
            std::any_of(variables.begin(), variables.end(), [&](const Variable& each) {
                return (token == "=" && each.declared + 1 == at) ||
                       (token == "*" && each.declared == at + 1);
            });
        if (const auto found = meantFor.find(token); found != meantFor.end() && !declares) {
            int oddness = 1;
            for (const std::string& other : split(found->second, ' ')) {
                if (other == "|") oddness = 3;
                if (other != "|") replace(oddness, at, other);
            }
        }
        if (isOneOf(token, {"!", "not", "static"})) replace(1, at, "");
        if (token == "-" && !code.isWord(at - 1) && code.at(at - 1) != ")") replace(2, at, "");
        if (token != "++" && token != "--") return;
        // A step that was meant to change nothing.
        const std::string step = token == "++" ? " + 1" : " - 1";
        if (code.isWord(at + 1) && code.at(at - 1) != ";")
            offer(1, {code.replacing(at, at, ""), code.after(at + 1, step)});
        if (code.isWord(at - 1) && code.at(at - 2) != ";" && code.at(at + 1) != ";")
            replace(1, at, step);
    }

    void editNumber() {
        const std::optional<int> number = parseInt(code.at(at));
        if (!number || *number > 1000) return;
        const bool isOffset = isOneOf(code.at(at - 1), {"+", "-"});
        for (const int other : std::set{*number - 1, *number + 1, 0, 1}) {
            if (other == 0 && isOffset) {
                offer(1, {code.replacing(at - 1, at, "")});
            } else {
                replace(other > 1 || other < 0 ? 2 : 1, at,
                        other < 0 ? " -1" : std::to_string(other));
            }
        }
        if (*number < 3) return replaceByValues(4, at, "int");
        for (const char* offset : {"", " - 1"})
            replace(2, at, "(" + labNames().boardSizeExpression + offset + ")");
    }

    void editName() {
        for (const std::vector<std::string>& family : labNames().confusableFunctions) {
            if (code.at(at + 1) != "(" ||
                std::count(family.begin(), family.end(), code.at(at)) == 0)
                continue;
            for (const std::string& other : family) replace(1, at, other);
        }
    }

    void editOperand() {
        const std::size_t last = operandEnd(at);
        if (last < at || isDeclaredHere() || code.isWord(last + 1)) return;
        const std::string_view before = code.at(at - 1);
        const std::string_view after = code.at(last + 1);
        const std::string_view type = typeOf(last);
        const bool assigned =
            isOneOf(after, {"=", "+=", "-=", "++", "--"}) || isOneOf(before, {"++", "--"});
        if (!type.empty()) replaceByValues(2, last, type, assigned);
        if (last > at && !typeOf(at).empty()) replaceByValues(2, at, typeOf(at));
        if (type == "int" && !assigned) {
            const bool isBound =
                isComparison(before) || before == "=" || after == ")" || after == ",";
            for (const char* offset : {" + 1", " - 1"})
                offer(isBound ? 2 : 4, {code.after(last, offset)});
            if (isComparison(before)) offer(4, {code.before(at, "-")});
            for (const char* number : {"0", "1"}) replace(4, last, number);
        }
        const bool isTruth =
            type != "int" && !isComparison(after) &&
            (isOneOf(before, {"&&", "||", "return"}) || isOneOf(after, {"&&", "||"}));
        if (isTruth) offer(2, {code.before(at, "!")});
    }

    void editBrackets() {
        if (code.at(at) != "(") return;
        const std::size_t close = closingBracket(code.tokens, at);
        if (close >= body.last || isOneOf(code.at(at - 1), {"if", "for", "while"})) return;
        if (!code.isWord(at - 1) || code.at(at - 1) == "return") {
            offer(3, {code.before(at, "abs")});
            offer(3, {code.before(at, "!")});
        }
        // f(a == b) for f(a) == b, and f(a) + 1 for f(a + 1).
        if (isOneOf(code.at(close + 1), {"+", "-"}) &&
            code.tokens[close + 2].kind == Token::Kind::number && close > at + 1) {
            offer(3, {code.replacing(close, close, ""), code.after(close + 2, ")")});
        }
        for (std::size_t i = at + 1; i < close; i++) {
            if (isOneOf(code.at(i), {"(", "[", "{"})) i = closingBracket(code.tokens, i);
            if (isComparison(code.at(i)))
                offer(2, {code.before(i, ") "), code.replacing(close, close, "")});
            if (!isOneOf(code.at(i), {",", "-"}) || i == at + 1 || i + 1 == close) continue;
            offer(code.at(i) == "," ? 1 : 4,
                  {code.replacing(at + 1, i - 1, std::string(code.textOf(i + 1, close - 1))),
                   code.replacing(i + 1, close - 1, std::string(code.textOf(at + 1, i - 1)))});
        }
    }

    const ParsedFile& code;
    const Statement& body;
    const std::vector<Variable>& variables;
    std::vector<Edit>& edits;
    std::set<std::string> queries;  // the calls in this function that give a number
    std::size_t at = 0;
};

}  // namespace

void addExpressionEdits(const ParsedFile& code, const ParsedFunction& function,
                        const std::vector<Variable>& variables, std::vector<Edit>& edits) {
    ExpressionEditor(code, function, variables, edits).editAll();
}

}  // namespace nqlab
