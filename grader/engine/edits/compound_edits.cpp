#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/edits/lab_words.hpp"
#include "engine/edits/logic_edits.hpp"
#include "engine/model/lab_names.hpp"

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
    CompoundEditor(const ParsedFile& code, const ParsedFunction& function, std::vector<Edit>& edits)
        : code(code), body(function.body), tokens(tokensToEdit(code, function)), edits(edits) {}

    void editAll() {
        for (const std::size_t each : tokens) {
            at = each;
            const std::string_view token = code.at(at);
            if (boundsSum(code.at(at - 1)) && code.at(at - 1) != ")") editComparison();
            if (token == "abs") closeAbsLater();
            if (token == "/") divideExactly();
            if (isOneOf(token, {"&&", "||"})) turnConnectives();
            if (token == "->" && code.at(at + 3) == ")" && code.at(at - 1) != "this") dropArrows();
            if (token == "isEmpty") useOpposite();
            if (parseInt(token) > 2) useBoardSize();
        }
    }

private:
    void offer(EditKind kind, std::vector<Splice> splices, int penalty = 0) {
        edits.push_back(demoted(makeEdit(kind, code, at, std::move(splices)), penalty));
    }

    // Offers to make the same change at each of these tokens, if the current one is among them.
    template <class Change>
    void offerAtEach(EditKind kind, const std::vector<std::size_t>& places, Change change,
                     int penalty = 0) {
        if (places.empty() || places.front() != at) return;
        std::vector<Splice> splices;
        for (const std::size_t place : places) {
            for (Splice& splice : change(place)) splices.push_back(std::move(splice));
        }
        edits.push_back(demoted(makeRepeatedEdit(kind, code, places, splices), penalty));
    }

    // The last token of the arithmetic expression that starts at `first`.
    [[nodiscard]] std::size_t sumEnd(std::size_t first) const {
        std::size_t next = first;
        while (next < body.last && (code.at(next) == "(" || !boundsSum(code.at(next))))
            next = 1 + (code.at(next) == "(" ? code.closing(next) : next);
        return std::min(next, body.last) - 1;
    }

    // The current token, and each that is the same before `end`.
    [[nodiscard]] std::vector<std::size_t> repeatsBefore(std::size_t end) const {
        std::vector<std::size_t> repeats;
        for (const std::size_t i : tokens) {
            if (at <= i && i < end && code.at(i) == code.at(at)) repeats.push_back(i);
        }
        return repeats;
    }

    void editComparison() {
        const std::size_t equals = sumEnd(at) + 1;
        if (equals == at || !isOneOf(code.at(equals), {"==", "!="}) || isNull(code.at(equals + 1)))
            return;
        const std::size_t last = sumEnd(equals + 1);
        editSigns(equals);
        useOtherCoordinates(last);
    }

    // One side of a comparison may lack a minus or an abs, or both sides an abs.
    void editSigns(std::size_t equals) {
        std::vector<Splice> both;
        for (const std::size_t first : {at, equals + 1}) {
            const std::size_t last = sumEnd(first);
            const bool isVariable = first == last && typeAt(code, first) == "int";
            if (!isVariable && !code.has(first, last, {"-"})) continue;
            const std::vector<Splice> side = {code.before(first, "abs("), code.after(last, ")")};
            offer(EditKind::negateSide, {code.before(first, "-("), code.after(last, ")")});
            offer(EditKind::addAbs, side);
            both.insert(both.end(), side.begin(), side.end());
        }
        if (both.size() == 4) offer(EditKind::addAbs, both);
    }

    // For a comparison that has the wrong coordinate on both sides.
    void useOtherCoordinates(std::size_t last) {
        const std::vector<std::string>& names = confusableFunctions.front();
        std::vector<Splice> splices;
        for (std::size_t i = at; i <= last; i++) {
            if (code.at(i + 1) == "(" && isOneOf(code.at(i), {names[0], names[1]}))
                splices.push_back(code.replacing(i, i, names[code.at(i) == names[0] ? 1 : 0]));
        }
        if (splices.size() == 2) offer(EditKind::confusedGetter, splices, 1);
    }

    void closeAbsLater() {
        const std::size_t close = code.at(at + 1) == "(" ? code.closing(at + 1) : body.last;
        if (close >= body.last || !isOneOf(code.at(close + 1), {"+", "-"})) return;
        offer(EditKind::moveBracket,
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
        const std::vector<std::size_t> all =
            repeatsBefore(statement.close > at ? statement.close : statement.last);
        const auto turn = [&](std::size_t i) {
            return std::vector{code.replacing(i, i, code.at(at) == "&&" ? "||" : "&&")};
        };
        if (all.size() > 1) offerAtEach(EditKind::oppositeWord, all, turn, 1);
    }

    void dropArrows() {
        std::vector<std::size_t> all = repeatsBefore(body.last - 3);
        std::erase_if(all, [&](std::size_t i) { return code.at(i + 1) != code.at(at + 1); });
        offerAtEach(EditKind::dropArrows, all,
                    [&](std::size_t i) { return std::vector{code.replacing(i, i + 3, "")}; });
    }

    // In this place alone, in this and the next, and so on, since other uses may be right.
    void useOpposite() {
        std::vector<std::size_t> all = repeatsBefore(body.last);
        std::erase_if(all, [&](std::size_t i) { return code.at(i - 1) != "."; });
        for (auto end = all.begin(); end != all.end();) {
            offerAtEach(EditKind::confusedFunction, {all.begin(), ++end}, [&](std::size_t i) {
                return std::vector{code.before(i - 2, "!"), code.replacing(i, i, "objectAt")};
            });
        }
    }

    void useBoardSize() {
        const std::vector<std::size_t> all = repeatsBefore(body.last);
        for (const char* offset : {"", " - 1"}) {
            const auto resize = [&](std::size_t i) {
                return std::vector{
                    code.replacing(i, i, fmt::format("(board.numRows(){})", offset))};
            };
            if (all.size() > 1) offerAtEach(EditKind::numberToVariable, all, resize);
        }
    }

    const ParsedFile& code;
    const Statement& body;
    std::vector<std::size_t> tokens;
    std::vector<Edit>& edits;
    std::size_t at = 0;  // the current token
};

}  // namespace

void addCompoundEdits(const ParsedFile& code, const ParsedFunction& function,
                      std::vector<Edit>& edits) {
    CompoundEditor(code, function, edits).editAll();
}

}  // namespace nqlab
