#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/base/text.hpp"
#include "engine/edits/lab_words.hpp"
#include "engine/edits/logic_edits.hpp"
#include "engine/model/lab_names.hpp"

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
                     std::vector<Edit>& edits)
        : code(code), body(function.body), tokens(tokensToEdit(code, function)), edits(edits) {
        for (const std::size_t i : tokens) {
            const std::size_t last = code.operandEnd(i);
            if (last <= i || !isIntGetter(last)) continue;
            const std::string getter = code.textOf(i, last);
            const auto isSame = [&](const std::string& other) {
                return withoutBlanks(other) == withoutBlanks(getter);
            };
            if (std::none_of(getters.begin(), getters.end(), isSame)) getters.push_back(getter);
        }
    }

    void editAll() {
        for (const std::size_t each : tokens) {
            at = each;
            if (isInTypeOfDeclaration()) continue;
            editSymbol();
            editNumber();
            editName();
            editMember();
            editOperand();
            editBrackets();
        }
    }

private:
    void offer(EditKind kind, std::vector<Splice> splices, int penalty = 0) {
        edits.push_back(demoted(makeEdit(kind, code, at, std::move(splices)), penalty));
        // These change an answer itself: a ! or another value after `return`, or another flag.
        const bool storesElsewhere =
            code.at(at + 1) == "=" && isOneOf(code.at(at + 2), {"true", "false"});
        const bool isWholeAnswer = code.at(at + 1) == ";" && typeAt(code, at) != "int";
        if (storesElsewhere ||
            (code.at(at - 1) == "return" && (kind == EditKind::negation || isWholeAnswer)))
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
            return symbol != "==" && typeAt(code, at - 1) == "int";
        return code.at(at) != "=" || statement.kind != Statement::Kind::declaration;
    }

    // The < and > of a type such as std::vector<int> compare nothing.
    [[nodiscard]] bool isInTypeOfDeclaration() const {
        const Statement& statement = *code.around(at).back();
        return statement.kind == Statement::Kind::declaration && isOneOf(code.at(at), {"<", ">"}) &&
               !code.has(statement.first, at, {"=", "(", "{", "["});
    }

    [[nodiscard]] bool isIntGetter(std::size_t last) const {
        const std::vector<std::string>& names = intGetters;
        return code.at(last) == ")" && code.at(last - 1) == "(" &&
               std::count(names.begin(), names.end(), code.at(last - 2)) > 0;
    }

    [[nodiscard]] bool declares(std::size_t token) const {
        const Variable* variable = code.variableAt(token);
        return variable != nullptr && variable->declared == token;
    }

    [[nodiscard]] std::string_view typeOf(std::size_t last) const {
        if (last > at) return isIntGetter(last) ? "int" : "";
        return typeAt(code, at);
    }

    void replaceByValues(EditKind kind, std::size_t last, std::string_view type,
                         bool assigned = false, int penalty = 0) {
        for (const Variable& other : code.visibleAt(at)) {
            if (other.type == type && other.dimensions == 0 && !(assigned && other.isConst))
                replace(kind, last, other.name, penalty);
        }
        if (type != "int" || assigned) return;
        for (const std::string& getter : getters) replace(kind, last, getter, penalty + 1);
    }

    void editSymbol() {
        const std::string_view token = code.at(at);
        const bool isInDeclarator =
            (token == "=" && declares(at - 1)) || (token == "*" && declares(at + 1));
        const auto found = operatorReplacements.find(token);
        if (found != operatorReplacements.end() && !isInDeclarator) {
            replaceByEach(found->second.usualKind, found->second.usual);
            replaceByEach(
                isComparison(token) ? EditKind::unusualComparison : EditKind::unusualOperator,
                found->second.unusual);
        }
        if (token == "=" && !isInDeclarator && isOneOf(code.at(at + 1), {"+", "-"}))  // =+ for +=
            offer(EditKind::usualOperator,
                  {code.replacing(at, at + 1, std::string(code.at(at + 1)) + "=")});
        if (isOneOf(token, {"!", "not"})) replace(EditKind::negation, at, "");
        if (token == "static") replace(EditKind::makeLocal, at, "");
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
                offer(EditKind::offByOne, {code.replacing(at - 1, at, "")});
            } else {  // the space keeps "-0" from becoming "--1"
                replace(EditKind::offByOne, at, other < 0 ? " -1" : std::to_string(other),
                        other == 0 || other == 1 ? 0 : 1);
            }
        }
        if (*number < 3)
            return replaceByValues(EditKind::numberToVariable, at, "int", false, isOffset ? 0 : 2);
        for (const char* offset : {"", " - 1"})
            replace(EditKind::numberToVariable, at, fmt::format("(board.numRows(){})", offset));
    }

    void editName() {
        for (const std::vector<std::string>& family : confusableFunctions) {
            if (code.at(at + 1) != "(" ||
                std::count(family.begin(), family.end(), code.at(at)) == 0)
                continue;
            if (isNull(code.at(code.closing(at + 1) + 2))) continue;
            const bool isCoordinate = &family == &confusableFunctions.front();
            for (const std::string& other : family)
                replace(isCoordinate ? EditKind::confusedGetter : EditKind::confusedFunction, at,
                        other);
        }
    }

    // One member of the student's own struct, or of a pair, for another.
    void editMember() {
        if (!isOneOf(code.at(at - 1), {".", "->"})) return;
        if (isOneOf(code.at(at), {"first", "second"}))
            replaceByEach(EditKind::otherVariable, "first second");
        for (const Variable& member : code.variables) {
            if (member.site != Variable::Site::member || member.name != code.at(at)) continue;
            for (const Variable& other : code.variables) {
                if (other.scopeEnd == member.scopeEnd && other.type == member.type)
                    replace(EditKind::otherVariable, at, other.name);
            }
        }
    }

    void editOperand() {
        const std::size_t last = code.operandEnd(at);
        if (last < at || declares(at) || code.isWord(last + 1)) return;
        const std::string_view before = code.at(at - 1);
        const std::string_view after = code.at(last + 1);
        const std::string_view type = typeOf(last);
        const bool assigned =
            isOneOf(after, {"=", "+=", "-=", "++", "--"}) || isOneOf(before, {"++", "--"});
        if (!type.empty()) replaceByValues(EditKind::otherVariable, last, type, assigned);
        if (last > at && !typeOf(at).empty())
            replaceByValues(EditKind::otherVariable, at, typeOf(at));
        const bool isBound =
            isComparison(before) || before == "=" || isOneOf(after, {")", ",", "]"});
        for (const char* offset : {" + 1", " - 1"}) {
            if (type == "int" && !assigned && isBound)
                offer(EditKind::offByOne, {code.after(last, offset)}, 1);
        }
        const bool isTruth =
            type != "int" && !isComparison(after) &&
            (isOneOf(before, {"&&", "||", "return"}) || isOneOf(after, {"&&", "||"}));
        if (isTruth) offer(EditKind::negation, {code.before(at, "!")}, 1);
    }

    void editBrackets() {
        if (code.at(at) != "(") return;
        const std::size_t close = code.closing(at);
        if (close >= body.last || isOneOf(code.at(at - 1), {"if", "for", "while"})) return;
        if (!code.isWord(at - 1) || code.at(at - 1) == "return")
            offer(EditKind::addAbs, {code.before(at, "abs")}, 1);
        for (std::size_t i = at + 1; i < close; i++) {
            i = code.closing(i);
            if (isComparison(code.at(i)))
                offer(EditKind::moveBracket,
                      {code.before(i, ") "), code.replacing(close, close, "")},
                      code.at(at - 1) == "abs" ? -1 : 1);  // nobody means the abs of true or false
            if (code.at(i) != "," || i == at + 1 || i + 1 == close) continue;
            // In add(Piece(), square) the two have different types.
            const bool startsWithNewObject =
                i == at + 4 && code.at(at + 2) == "(" && !isIntGetter(i - 1);
            if (startsWithNewObject) continue;
            offer(EditKind::swapArguments,
                  {code.replacing(at + 1, i - 1, code.textOf(i + 1, close - 1)),
                   code.replacing(i + 1, close - 1, code.textOf(at + 1, i - 1))});
        }
    }

    const ParsedFile& code;
    const Statement& body;
    std::vector<std::size_t> tokens;
    std::vector<Edit>& edits;
    std::vector<std::string> getters;  // the calls in this function that give a number
    std::size_t at = 0;                // the current token
};

}  // namespace

void addExpressionEdits(const ParsedFile& code, const ParsedFunction& function,
                        std::vector<Edit>& edits) {
    ExpressionEditor(code, function, edits).editAll();
}

}  // namespace nqlab
