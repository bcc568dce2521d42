#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/slips/logic_edits.hpp"

namespace nqlab {
namespace {

// What a token may have been typed for. Each list is separated by spaces.
struct Replacements {
    std::string_view usual;
    std::string_view unusual = {};
    EditKind usualKind = EditKind::usualOperator;
};

const std::map<std::string_view, Replacements> operatorReplacements = {
    {"<", {"<= >", ">= != =="}},
    {"<=", {"< >=", "> == !="}},
    {">", {">= <", "<= == !="}},
    {">=", {"> <= ==", "< !="}},
    {"==", {"!=", ">= <= < > ="}},
    {"!=", {"==", "< > >= <="}},
    {"=", {"==", "+= -="}},
    {"&&", {"||", "", EditKind::oppositeWord}},
    {"||", {"&&", "", EditKind::oppositeWord}},
    {"+", {"-", "*"}},
    {"-", {"+"}},
    {"*", {"+", "-"}},
    {"/", {"", "- + %"}},
    {"%", {"", "- /"}},
    {"++", {"--"}},
    {"--", {"++"}},
    {"+=", {"-=", "="}},
    {"-=", {"+=", "="}},
    {"true", {"false", "", EditKind::oppositeWord}},
    {"false", {"true", "", EditKind::oppositeWord}},
    {"and", {"or", "", EditKind::oppositeWord}},
    {"or", {"and", "", EditKind::oppositeWord}},
    {"break", {"continue", "", EditKind::oppositeWord}},
    {"continue", {"break", "", EditKind::oppositeWord}},
    {"if", {"", "while"}},
    {"while", {"", "if"}},
};

// Walks through a function's tokens, and offers the edits that start at each.
class ExpressionEditor {
public:
    ExpressionEditor(const ParsedFile& code, const ParsedFunction& function,
                     const std::vector<Variable>& variables, std::vector<Edit>& edits)
        : code(code), body(function.body), variables(variables), edits(edits) {
        for (std::size_t i = body.first; i < body.last; i++) {
            const std::size_t last = operandEnd(i);
            if (last > i && isIntGetter(last)) getters.emplace(code.textOf(i, last));
        }
    }

    void editAll() {
        for (at = body.first + 1; at < body.last; at++) {
            if (isPrinting() || isInTypeOfDeclaration()) continue;
            editSymbol();
            editNumber();
            editName();
            editOperand();
            editBrackets();
        }
    }

private:
    void offer(EditKind kind, std::vector<Splice> splices, int penalty = 0) {
        edits.push_back(demoted(makeEdit(kind, code, at, std::move(splices)), penalty));
        // These change an answer itself: a ! or another variable after `return`, or another flag.
        const bool negates = kind == EditKind::dropNot || kind == EditKind::negateOperand ||
                             kind == EditKind::negateBrackets;
        const bool storesElsewhere =
            code.at(at + 1) == "=" && isOneOf(code.at(at + 2), {"true", "false"});
        if (storesElsewhere || (code.at(at - 1) == "return" && (negates || code.at(at + 1) == ";")))
            edits.back().fault = Fault::idea;
    }

    // Offers to replace the tokens from the current one to `last`.
    void replace(EditKind kind, std::size_t last, std::string_view with, int penalty = 0) {
        if (with == code.textOf(at, last)) return;
        offer(kind, {code.replacing(at, last, std::string(with))}, penalty);
    }

    void replaceByEach(EditKind kind, std::string_view replacements) {
        if (replacements.empty()) return;
        for (const std::string& other : split(replacements, ' ')) {
            if (makesSense(other)) replace(kind, at, other);
        }
    }

    // An edit that does not compile costs a second compile of all the others, and its errors can
    // spill over to them.
    [[nodiscard]] bool makesSense(std::string_view symbol) const {
        const Statement& statement = *code.around(at).back();
        if (symbol == "while") return statement.parts.size() == 1;
        if (symbol == "=")
            return code.isWord(at - 1) &&
                   isOneOf(code.at(at - 2), {"(", ")", "{", "}", ";", "else"});
        if (isOneOf(symbol, {"<", "<=", ">", ">="})) return !isNull(code.at(at + 1));
        // Turning a plain assignment into a comparison only leaves it out.
        if (code.at(at) == "=" && at == statement.first + 1)
            return symbol != "==" && typeAt(code, variables, at - 1) == "int";
        return code.at(at) != "=" || statement.kind != Statement::Kind::declaration;
    }

    // What is printed changes no test.
    [[nodiscard]] bool isPrinting() const {
        const Statement& statement = *code.around(at).back();
        const std::size_t name = statement.first + (code.at(statement.first) == "std" ? 2 : 0);
        return isOneOf(code.at(name), {"cout", "cerr", "printf"});
    }

    // The < and > of a type such as std::vector<int> compare nothing.
    [[nodiscard]] bool isInTypeOfDeclaration() const {
        const Statement& statement = *code.around(at).back();
        return statement.kind == Statement::Kind::declaration && isOneOf(code.at(at), {"<", ">"}) &&
               code.textOf(statement.first, at).find_first_of("=({[") == std::string_view::npos;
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
        return typeAt(code, variables, at);
    }

    void replaceByValues(EditKind kind, std::size_t last, std::string_view type,
                         bool assigned = false) {
        for (const Variable& other : visibleAt(variables, at)) {
            if (other.type == type && !(assigned && code.at(other.declared - 2) == "const"))
                replace(kind, last, other.name);
        }
        if (type != "int" || assigned) return;
        for (const std::string& getter : getters) replace(kind, last, getter, 1);
    }

    void editSymbol() {
        const std::string_view token = code.at(at);
        const bool declares =
            std::any_of(variables.begin(), variables.end(), [&](const Variable& each) {
                return (token == "=" && each.declared + 1 == at) ||
                       (token == "*" && each.declared == at + 1);
            });
        const auto found = operatorReplacements.find(token);
        if (found != operatorReplacements.end() && !declares) {
            replaceByEach(found->second.usualKind, found->second.usual);
            replaceByEach(
                isComparison(token) ? EditKind::unusualComparison : EditKind::unusualOperator,
                found->second.unusual);
        }
        if (isOneOf(token, {"!", "not"})) replace(EditKind::dropNot, at, "");
        if (token == "static") replace(EditKind::dropStatic, at, "");
        const bool isUnaryMinus = token == "-" && !code.isWord(at - 1) && code.at(at - 1) != ")";
        if (isUnaryMinus) replace(EditKind::dropMinus, at, "");
        if (token != "++" && token != "--") return;
        // A ++ or -- where only the next value was wanted.
        const std::string step = token == "++" ? " + 1" : " - 1";
        if (code.isWord(at + 1) && code.at(at - 1) != ";")
            offer(EditKind::incrementToOffset,
                  {code.replacing(at, at, ""), code.after(at + 1, step)});
        if (code.isWord(at - 1) && code.at(at - 2) != ";" && code.at(at + 1) != ";")
            replace(EditKind::incrementToOffset, at, step);
    }

    void editNumber() {
        const std::optional<int> number = parseInt(code.at(at));
        if (!number || *number > 1000) return;
        const bool isOffset =
            isOneOf(code.at(at - 1), {"+", "-"}) && (code.isWord(at - 2) || code.at(at - 2) == ")");
        for (const int other : std::set{*number - 1, *number + 1, 0, 1}) {
            if (other == 0 && isOffset) {
                offer(EditKind::dropOffset, {code.replacing(at - 1, at, "")});
            } else if (other == 0 || other == 1) {
                replace(EditKind::numberToZeroOrOne, at, std::to_string(other));
            } else {
                // The space keeps "-0" from becoming "--1".
                replace(EditKind::numberOffByOne, at, other < 0 ? " -1" : std::to_string(other));
            }
        }
        if (*number < 3)
            return replaceByValues(
                isOffset ? EditKind::offsetToVariable : EditKind::numberToVariable, at, "int");
        for (const char* offset : {"", " - 1"})
            replace(EditKind::numberToBoardSize, at,
                    "(" + labNames().boardSizeExpression + offset + ")");
    }

    void editName() {
        for (const std::vector<std::string>& family : labNames().confusableFunctions) {
            if (code.at(at + 1) != "(" ||
                std::count(family.begin(), family.end(), code.at(at)) == 0)
                continue;
            if (isNull(code.at(closingBracket(code.tokens, at + 1) + 2))) continue;
            const bool isCoordinate = &family == &labNames().confusableFunctions.front();
            for (const std::string& other : family)
                replace(isCoordinate ? EditKind::confusedGetter : EditKind::confusedFunction, at,
                        other);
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
        if (!type.empty()) replaceByValues(EditKind::otherVariable, last, type, assigned);
        if (last > at && !typeOf(at).empty())
            replaceByValues(EditKind::otherVariable, at, typeOf(at));
        if (type == "int" && !assigned) {
            const bool isBound =
                isComparison(before) || before == "=" || after == ")" || after == ",";
            for (const char* offset : {" + 1", " - 1"})
                offer(isBound ? EditKind::boundOffByOne : EditKind::valueOffByOne,
                      {code.after(last, offset)});
            if (isComparison(before)) offer(EditKind::negateValue, {code.before(at, "-")});
            for (const char* number : {"0", "1"}) replace(EditKind::valueToNumber, last, number);
        }
        const bool isTruth =
            type != "int" && !isComparison(after) &&
            (isOneOf(before, {"&&", "||", "return"}) || isOneOf(after, {"&&", "||"}));
        if (isTruth) offer(EditKind::negateOperand, {code.before(at, "!")});
    }

    void editBrackets() {
        if (code.at(at) != "(") return;
        const std::size_t close = closingBracket(code.tokens, at);
        if (close >= body.last || isOneOf(code.at(at - 1), {"if", "for", "while"})) return;
        if (!code.isWord(at - 1) || code.at(at - 1) == "return") {
            offer(EditKind::addAbs, {code.before(at, "abs")}, 1);
            offer(EditKind::negateBrackets, {code.before(at, "!")});
        }
        if (isOneOf(code.at(close + 1), {"+", "-"}) &&
            code.tokens[close + 2].kind == Token::Kind::number && close > at + 1) {
            offer(EditKind::moveOffsetInside,
                  {code.replacing(close, close, ""), code.after(close + 2, ")")});
        }
        for (std::size_t i = at + 1; i < close; i++) {
            if (isOneOf(code.at(i), {"(", "[", "{"})) i = closingBracket(code.tokens, i);
            if (isComparison(code.at(i)))
                offer(EditKind::closeBracketEarlier,
                      {code.before(i, ") "), code.replacing(close, close, "")});
            if (!isOneOf(code.at(i), {",", "-"}) || i == at + 1 || i + 1 == close) continue;
            // In add(Piece(), square) the two have different types.
            const bool startsWithNewObject =
                i == at + 4 && code.at(at + 2) == "(" &&
                lowerCase(code.at(at + 1).substr(0, 1)) != code.at(at + 1).substr(0, 1);
            if (startsWithNewObject) continue;
            offer(code.at(i) == "," ? EditKind::swapArguments : EditKind::swapSubtraction,
                  {code.replacing(at + 1, i - 1, std::string(code.textOf(i + 1, close - 1))),
                   code.replacing(i + 1, close - 1, std::string(code.textOf(at + 1, i - 1)))});
        }
    }

    const ParsedFile& code;
    const Statement& body;
    const std::vector<Variable>& variables;
    std::vector<Edit>& edits;
    std::set<std::string> getters;  // the calls in this function that give a number
    std::size_t at = 0;             // the current token
};

}  // namespace

void addExpressionEdits(const ParsedFile& code, const ParsedFunction& function,
                        const std::vector<Variable>& variables, std::vector<Edit>& edits) {
    ExpressionEditor(code, function, variables, edits).editAll();
}

}  // namespace nqlab
