#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/slips/logic_edits.hpp"

namespace nqlab {
namespace {

// Can this token stand just before or after an arithmetic expression, and not within one?
bool boundsSum(std::string_view token) {
    return isComparison(token) || isOneOf(token, {"&&", "||", "and", "or", ",", ";", "=", "?", ":",
                                                  "return", "(", ")", "{", "}"});
}

// Walks through a function's tokens, and offers the edits that start at each.
class CompoundEditor {
public:
    CompoundEditor(const ParsedFile& code, const ParsedFunction& function,
                   const std::vector<Variable>& variables, std::vector<Edit>& edits)
        : code(code), body(function.body), variables(variables), edits(edits) {}

    void editAll() {
        for (at = body.first + 1; at < body.last; at++) {
            const std::string_view token = code.at(at);
            if (boundsSum(code.at(at - 1)) && code.at(at - 1) != ")") editComparison();
            if (token == "abs") closeAbsLater();
            if (token == "/") divideExactly();
            if (isOneOf(token, {"&&", "||"})) turnConnectives();
            if (token == "->" && code.at(at + 3) == ")" && code.at(at - 1) != "this") dropArrows();
            if (token == labNames().nearOpposites.first) useOpposite();
            if (parseInt(token) > 2) useBoardSize();
        }
    }

private:
    void offer(EditKind kind, std::vector<Splice> splices, int penalty = 0) {
        edits.push_back(demoted(makeEdit(kind, code, at, std::move(splices)), penalty));
    }

    // The last token of the arithmetic expression that starts at `first`.
    [[nodiscard]] std::size_t sumEnd(std::size_t first) const {
        std::size_t next = first;
        while (next < body.last && (code.at(next) == "(" || !boundsSum(code.at(next))))
            next = 1 + (code.at(next) == "(" ? closingBracket(code.tokens, next) : next);
        return std::min(next, body.last) - 1;
    }

    // The current token, and each that is the same before `end`.
    [[nodiscard]] std::vector<std::size_t> repeatsBefore(std::size_t end) const {
        std::vector<std::size_t> repeats;
        for (std::size_t i = at; i < end; i++) {
            if (code.at(i) == code.at(at)) repeats.push_back(i);
        }
        return repeats;
    }

    void editComparison() {
        const std::size_t equals = sumEnd(at) + 1;
        if (equals == at || !isOneOf(code.at(equals), {"==", "!="}) || isNull(code.at(equals + 1)))
            return;
        const std::size_t last = sumEnd(equals + 1);
        editSigns(equals);
        if (code.at(last + 1) == "==")
            offer(EditKind::unchainComparison,
                  {code.after(last, " || " + onOneLine(code.textOf(at, equals - 1)))});
        useOtherCoordinates(last);
    }

    // One side of a comparison may lack a minus or an abs, or both sides an abs.
    void editSigns(std::size_t equals) {
        std::vector<Splice> both;
        for (const std::size_t first : {at, equals + 1}) {
            const std::size_t last = sumEnd(first);
            const bool isVariable = first == last && typeAt(code, variables, first) == "int";
            if (!isVariable && !contains(code.textOf(first, last), "-")) continue;
            const std::vector<Splice> side = {code.before(first, "abs("), code.after(last, ")")};
            offer(EditKind::negateSide, {code.before(first, "-("), code.after(last, ")")});
            offer(EditKind::addAbs, side);
            both.insert(both.end(), side.begin(), side.end());
        }
        if (both.size() == 4) offer(EditKind::addAbs, both);
    }

    // For a comparison that has the wrong coordinate on both sides.
    void useOtherCoordinates(std::size_t last) {
        const std::vector<std::string>& names = labNames().confusableFunctions.front();
        std::vector<Splice> splices;
        for (std::size_t i = at; i <= last; i++) {
            if (code.at(i + 1) == "(" && isOneOf(code.at(i), {names[0], names[1]}))
                splices.push_back(code.replacing(i, i, names[code.at(i) == names[0] ? 1 : 0]));
        }
        if (splices.size() == 2) offer(EditKind::confusedGetter, splices, 1);
    }

    void closeAbsLater() {
        const std::size_t close =
            code.at(at + 1) == "(" ? closingBracket(code.tokens, at + 1) : body.last;
        if (close >= body.last || !isOneOf(code.at(close + 1), {"+", "-"})) return;
        offer(EditKind::closeBracketLater,
              {code.replacing(close, close, ""), code.after(sumEnd(close + 2), ")")});
    }

    // The quotient must stay exact where it is stored, and in the abs that is taken of it.
    void divideExactly() {
        const std::size_t first = code.around(at).back()->first;
        std::vector<Splice> splices = {code.before(at, "* 1.0 ")};
        if (code.at(first) == "int") splices.push_back(code.replacing(first, first, "double"));
        for (std::size_t i = first; i < body.last; i++) {
            if (code.at(i) == "abs" && code.at(i - 1) != "::")
                splices.push_back(code.before(i, "std::"));
        }
        offer(EditKind::divideExactly, splices);
    }

    void turnConnectives() {
        const Statement& statement = *code.around(at).back();
        std::vector<Splice> splices;
        for (const std::size_t i :
             repeatsBefore(statement.close > at ? statement.close : statement.last))
            splices.push_back(code.replacing(i, i, code.at(at) == "&&" ? "||" : "&&"));
        if (splices.size() > 1) offer(EditKind::oppositeConnectives, splices);
    }

    void dropArrows() {
        std::vector<Splice> splices;
        for (const std::size_t i : repeatsBefore(body.last - 3)) {
            if (code.at(i + 1) == code.at(at + 1)) splices.push_back(code.replacing(i, i + 3, ""));
        }
        if (!splices.empty()) offer(EditKind::dropArrows, splices);
    }

    void useOpposite() {
        std::vector<Splice> splices;
        for (const std::size_t i : repeatsBefore(body.last)) {
            if (code.at(i - 1) != ".") continue;
            splices.push_back(code.before(i - 2, "!"));
            splices.push_back(code.replacing(i, i, labNames().nearOpposites.second));
        }
        if (!splices.empty()) offer(EditKind::oppositeFunction, splices);
    }

    void useBoardSize() {
        for (const char* offset : {"", " - 1"}) {
            std::vector<Splice> splices;
            for (const std::size_t i : repeatsBefore(body.last))
                splices.push_back(
                    code.replacing(i, i, "(" + labNames().boardSizeExpression + offset + ")"));
            if (splices.size() > 1) offer(EditKind::numberToBoardSize, splices);
        }
    }

    const ParsedFile& code;
    const Statement& body;
    const std::vector<Variable>& variables;
    std::vector<Edit>& edits;
    std::size_t at = 0;  // the current token
};

}  // namespace

void addCompoundEdits(const ParsedFile& code, const ParsedFunction& function,
                      const std::vector<Variable>& variables, std::vector<Edit>& edits) {
    CompoundEditor(code, function, variables, edits).editAll();
}

}  // namespace nqlab
