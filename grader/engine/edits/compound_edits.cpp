// Edits that change several tokens at once: a whole comparison, or a slip that is repeated.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// Can this token stand just before or after an arithmetic expression, and not within one?
bool boundsSum(Cursor at) {
    return at.isComparison() ||
           at.is("&&", "||", "and", "or", ",", ";", "=", "?", ":", "return", "(", ")", "{", "}");
}

// Offers the edits that start at one token.
// NOLINTNEXTLINE(*-member-init): it has references, so it cannot be made without its members
struct CompoundEditor : LogicEditor {
    Cursor at;
    Cursor bodyEnd = function.body.last;

    void editAll() {
        if (boundsSum(at - 1) && !at.follows(")")) editComparison();
        if (at.is("abs") && at.precedes("(")) closeAbsLater();
        if (at.is("/")) divideExactly();
        if (at.is("&&", "||")) turnConnectives();
        if (at.is("->") && (at + 3).is(")") && !at.follows("this")) dropArrows();
        if (at.is("isEmpty") && at.follows(".")) useObjectAt();
        if (parseInt(at.text()) > 2) {
            for (const char* size : boardSizes) replaceRepeats(possible, bodyEnd, size);
        }
    }

    // The arithmetic expression that starts at `first`.
    Span sumFrom(Cursor first) {
        Cursor next = first;
        while (next < bodyEnd && (next.is("(") || !boundsSum(next)))
            next = (next.is("(") ? next.closing() : next) + 1;
        return {first, std::min(next, bodyEnd) - 1};
    }

    void editComparison() {
        const Span left = sumFrom(at);
        const Cursor equals = left.last + 1;
        if (equals == at || !equals.is("==", "!=") || (equals + 1).isNull()) return;
        const Span right = sumFrom(equals + 1);

        // One side may lack a minus or an abs, or both sides an abs.
        Splices both;
        for (const Span side : {left, right}) {
            const bool isVariable = side.size() == 1 && typeAt(side.first) == "int";
            if (!isVariable && !side.has("-")) continue;
            offer(possible, typing, at, side.wrappedIn("-(", ")"));
            offer(possible, idea, at, side.wrappedIn("abs(", ")"));
            for (const Splice& splice : side.wrappedIn("abs(", ")")) both.push_back(splice);
        }
        if (both.size() == 4) offer(possible, idea, at, both);

        // Both sides may have the wrong coordinate.
        Splices swaps;
        for (const Cursor name : Span{at, right.last}) {
            if (name.is("row", "col") && name.precedes("("))
                swaps.push_back(name.replacedBy(name.is("row") ? "col" : "row"));
        }
        if (swaps.size() == 2) offer(possible, typing, at, swaps);
    }

    // Offers abs(a - b) for abs(a) - b.
    void closeAbsLater() {
        const Cursor close = (at + 1).closing();
        if (close < bodyEnd && close.precedes("+", "-"))
            offer(likely, typing, at, {close.replacedBy(""), sumFrom(close + 2).last.after(")")});
    }

    // The quotient must stay exact where it is stored, and in the abs that is taken of it.
    void divideExactly() {
        const Cursor first = at.statement().first;
        Splices splices = {at.before("* 1.0 ")};
        if (first.is("int")) splices.push_back(first.replacedBy("double"));
        for (const Cursor name : Span{first, bodyEnd - 1}) {
            if (name.is("abs") && !name.follows("::")) splices.push_back(name.before("std::"));
        }
        offer(veryLikely, idea, at, splices);
    }

    // The current token, and each that is the same before `end`.
    std::vector<Cursor> repeatsBefore(Cursor end) {
        std::vector<Cursor> repeats;
        for (const Cursor each : tokens) {
            if (at <= each && each < end && each.is(at.text())) repeats.push_back(each);
        }
        return repeats;
    }

    // Offers one edit for the same slip at each of these places, of which the first is blamed.
    void offerRepeated(Likelihood likelihood, const std::vector<Cursor>& places,
                       const Splices& splices) {
        Edit& edit = offer(likelihood, idea, at, splices);
        for (std::size_t i = 1; i < places.size(); i++) {
            if (places[i].line() != places[i - 1].line())
                edit.otherLines.push_back(places[i].line());
        }
    }

    void replaceRepeats(Likelihood likelihood, Cursor end, const char* with) {
        const std::vector<Cursor> places = repeatsBefore(end);
        Splices splices;
        splices.reserve(places.size());
        for (const Cursor each : places) splices.push_back(each.replacedBy(with));
        if (places.size() > 1) offerRepeated(likelihood, places, splices);
    }

    // Turns every && of a condition into ||, or the other way.
    void turnConnectives() {
        const Statement& statement = at.statement();
        replaceRepeats(possible, statement.close > at ? statement.close : statement.last,
                       at.is("&&") ? "||" : "&&");
    }

    // Offers p for p->f(), all through the function.
    void dropArrows() {
        std::vector<Cursor> places;
        Splices splices;
        for (const Cursor arrow : repeatsBefore(bodyEnd - 3)) {
            if (!arrow.precedes((at + 1).text())) continue;
            places.push_back(arrow);
            splices.push_back(Span{arrow, arrow + 3}.replacedBy(""));
        }
        if (!places.empty()) offerRepeated(likely, places, splices);
    }

    // Offers !board.objectAt for board.isEmpty: in this place alone, in this and the next, and so
    // on, since other uses may be right.
    void useObjectAt() {
        std::vector<Cursor> places;
        Splices splices;
        for (const Cursor name : repeatsBefore(bodyEnd)) {
            if (!name.follows(".")) continue;
            places.push_back(name);
            splices.push_back((name - 2).before("!"));
            splices.push_back(name.replacedBy("objectAt"));
            offerRepeated(possible, places, splices);
        }
    }
};

}  // namespace

void addCompoundEdits(const LogicEditor& editor) {
    for (const Cursor at : editor.tokens) CompoundEditor{editor, at}.editAll();
}

}  // namespace nqlab
