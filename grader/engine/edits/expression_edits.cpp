// Edits within an expression: of an operator, a constant, a name or a bracket.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// What a token may have been typed for. Each list is separated by spaces.
constexpr struct {
    std::string_view typed;
    std::string_view usual;
    std::string_view unusual;
} replacements[] = {
    {"<", "<= >", ">= != =="},
    {"<=", "< >=", "> == !="},
    {">", ">= <", "<= == !="},
    {">=", "> <= ==", "< !="},
    {"==", "!=", ">= <= < > ="},
    {"!=", "==", "< > >= <="},
    {"=", "==", "+= -="},
    {"&&", "||"},
    {"||", "&&"},
    {"+", "-", "*"},
    {"-", "+"},
    {"*", "+", "-"},
    {"/", "", "- + %"},
    {"%", "", "- /"},
    {"++", "--"},
    {"--", "++"},
    {"+=", "-=", "="},
    {"-=", "+=", "="},
    {"true", "false"},
    {"false", "true"},
    {"and", "or"},
    {"or", "and"},
    {"break", "continue"},
    {"continue", "break"},
    {"if", "", "while"},
    {"while", "", "if"},
};

// Does a call such as loc.row() end here?
bool endsNumberGetter(Cursor last) {
    return last.is(")") && last.follows("(") && isNumberGetter((last - 2).text());
}

bool declaresVariable(Cursor at) {
    const Variable* variable = at.variable();
    return variable != nullptr && variable->declared == at;
}

// Offers the edits that start at one token.
// NOLINTNEXTLINE(*-member-init): it has references, so it cannot be made without its members
struct ExpressionEditor : LogicEditor {
    Cursor at;
    const std::vector<std::string>& getters;  // the calls in its function that give a number
    const Statement& statement = at.statement();

    void editAll() {
        // The < and > of a type such as std::vector<int> compare nothing.
        if (statement.kind == Statement::Kind::declaration && at.is("<", ">") &&
            !Span{statement.first, at}.has("=", "(", "{", "["))
            return;
        editOperator();
        if (at.is("!", "not")) replace(likely, negationFault(), "");
        if (at.is("static")) offerHere(likely, idea, {at.replacedBy("")}).regroups = true;
        if (at.is("++", "--")) editIncrement();
        editNumber();
        if (at.precedes("(") && !((at + 1).closing() + 2).isNull()) editCalledName();
        if (at.follows(".", "->")) editMember();
        editOperand();
        if (at.is("(") && !at.follows("if", "for", "while")) editBrackets();
    }

    // An edit of what is returned, or of which flag is set, changes an answer itself. So it is no
    // slip of typing.
    Edit& offerHere(Likelihood likelihood, Fault fault, Splices splices) {
        const bool setsFlag = at.precedes("=") && (at + 2).is("true", "false");
        const bool isAnswer = at.follows("return") && at.precedes(";") && typeAt(at) != "int";
        return offer(likelihood, setsFlag || isAnswer ? idea : fault, at, std::move(splices));
    }

    Fault negationFault() { return at.follows("return") ? idea : typing; }

    void replace(Likelihood likelihood, Fault fault, std::string_view with) {
        if (!at.is(with)) offerHere(likelihood, fault, {at.replacedBy(with)});
    }

    bool mayCompile(std::string_view symbol) {
        if (symbol == "while") return statement.parts.size() == 1;
        if (symbol == "=") return (at - 1).isWord() && (at - 2).is("(", ")", "{", "}", ";", "else");
        if (isOneOf(symbol, {"<", "<=", ">", ">="})) return !(at + 1).isNull();
        if (!at.is("=")) return true;
        // Turning a plain assignment into a comparison only leaves it out.
        if (at == statement.first + 1) return symbol != "==" && typeAt(at - 1) == "int";
        return statement.kind != Statement::Kind::declaration;
    }

    void replaceByEach(Likelihood likelihood, Fault fault, std::string_view others) {
        for (const std::string& other : split(others, ' ')) {
            if (!other.empty() && mayCompile(other)) replace(likelihood, fault, other);
        }
    }

    // Offers each variable of this type, and each getter of a number, for the tokens up to `last`.
    void replaceByValues(Likelihood likelihood, Fault fault, Cursor last, std::string_view type,
                         bool isAssigned = false) {
        const Span operand{at, last};
        const auto offerValue = [&](Likelihood itsLikelihood, const std::string& value) {
            if (value != operand.text())
                offerHere(itsLikelihood, fault, {operand.replacedBy(value)});
        };
        if (type.empty()) return;
        for (const Variable& other : at.visibleVariables()) {
            if (other.type == type && other.dimensions == 0 && !(isAssigned && other.isConst))
                offerValue(likelihood, std::string(other.name));
        }
        if (type != "int" || isAssigned) return;
        for (const std::string& getter : getters) offerValue(demoted(likelihood, 1), getter);
    }

    void editOperator() {
        if ((at.is("=") && declaresVariable(at - 1)) || (at.is("*") && declaresVariable(at + 1)))
            return;
        for (const auto& [typed, usual, unusual] : replacements) {
            if (!at.is(typed)) continue;
            replaceByEach(likely, at.isWord() || at.is("&&", "||") ? idea : typing, usual);
            replaceByEach(unlikely, at.isComparison() ? typing : idea, unusual);
        }
        if (at.is("=") && at.precedes("+", "-"))  // =+ for +=
            offerHere(likely, typing,
                      {Span{at, at + 1}.replacedBy(at.precedes("+") ? "+=" : "-=")});
    }

    // A ++ or -- where only the next value was wanted.
    void editIncrement() {
        const std::string step = at.is("++") ? " + 1" : " - 1";
        if ((at + 1).isWord() && !at.follows(";"))
            offerHere(likely, typing, {at.replacedBy(""), (at + 1).after(step)});
        if ((at - 1).isWord() && !(at - 2).is(";") && !at.precedes(";"))
            replace(likely, typing, step);
    }

    // A number may be off by one, or stand for a variable or for the board's size.
    void editNumber() {
        const std::optional<int> number = parseInt(at.text());
        if (!number || *number > 1000) return;
        const bool isOffset = at.follows("+", "-") && ((at - 2).isWord() || (at - 2).is(")"));
        for (const int other : std::set{*number - 1, *number + 1, 0, 1}) {
            if (other == 0 && isOffset) {
                offerHere(likely, typing, {Span{at - 1, at}.replacedBy("")});
            } else {  // the space keeps "-0" from becoming "--1"
                replace(other == 0 || other == 1 ? likely : possible, typing,
                        other < 0 ? " -1" : std::to_string(other));
            }
        }
        if (*number < 3) return replaceByValues(isOffset ? possible : remote, idea, at, "int");
        for (const char* size : boardSizes) replace(possible, idea, size);
    }

    // The functions that students mix up.
    void editCalledName() {
        const auto confuse = [this](Likelihood likelihood, Fault fault,
                                    std::initializer_list<std::string_view> names) {
            if (!isOneOf(at.text(), names)) return;
            for (const std::string_view other : names) replace(likelihood, fault, other);
        };
        confuse(likely, typing, {"row", "col"});
        confuse(possible, idea, {"numRows", "numCols", "numObjects"});
        confuse(possible, idea, {"addQueen", "removeQueen"});
        confuse(possible, idea, {"isEmpty", "isValid", "objectAt"});
    }

    // One member of the student's own struct, or of a pair, for another.
    void editMember() {
        if (at.is("first", "second"))
            replace(possible, typing, at.is("first") ? "second" : "first");
        for (const Variable& member : at.file->variables) {
            if (member.site != Variable::Site::member || !at.is(member.name)) continue;
            for (const Variable& other : at.file->variables) {
                if (other.scopeEnd == member.scopeEnd && other.type == member.type)
                    replace(possible, typing, other.name);
            }
        }
    }

    // An operand such as `row` or `loc.col()` may be the wrong one, be off by one, or lack a !.
    void editOperand() {
        const Cursor last = at.operandEnd();
        if (last < at || declaresVariable(at) || (last + 1).isWord()) return;
        const bool isNumber = last == at ? typeAt(at) == "int" : endsNumberGetter(last);
        const bool isAssigned =
            last.precedes("=", "+=", "-=", "++", "--") || at.follows("++", "--");
        if (last > at && isNumber) replaceByValues(possible, typing, last, "int", isAssigned);
        replaceByValues(possible, typing, at, typeAt(at), isAssigned && last == at);
        const bool isBound =
            (at - 1).isComparison() || at.follows("=") || last.precedes(")", ",", "]");
        if (isNumber && !isAssigned && isBound) {
            for (const char* offset : {" + 1", " - 1"})
                offerHere(possible, typing, {last.after(offset)});
        }
        if (!isNumber && !(last + 1).isComparison() &&
            (at.follows("&&", "||", "return") || last.precedes("&&", "||")))
            offerHere(possible, negationFault(), {at.before("!")});
    }

    // Offers abs(a - b) for (a - b), f(a) == b for f(a == b), and f(b, a) for f(a, b).
    void editBrackets() {
        const Cursor close = at.closing();
        if (close >= function.body.last) return;
        if (!(at - 1).isWord() || at.follows("return"))
            offerHere(unlikely, idea, {at.before("abs")});
        for (Cursor inner = at + 1; inner < close; ++inner) {
            inner = inner.closing();
            if (inner.isComparison())  // nobody means the abs of true or false
                offerHere(at.follows("abs") ? veryLikely : possible, typing,
                          {inner.before(") "), close.replacedBy("")});
            const Span left{at + 1, inner - 1};
            const Span right{inner + 1, close - 1};
            // In add(Queen(), loc) the two have different types.
            const bool isNewObject =
                left.size() == 3 && left.first.precedes("(") && !endsNumberGetter(left.last);
            if (inner.is(",") && left.size() > 0 && right.size() > 0 && !isNewObject)
                offerHere(likely, typing,
                          {left.replacedBy(right.text()), right.replacedBy(left.text())});
        }
    }
};

}  // namespace

void addExpressionEdits(const LogicEditor& editor) {
    std::vector<std::string> getters;
    std::set<std::string> seen;
    for (const Cursor at : editor.tokens) {
        const Span call{at, at.operandEnd()};
        if (call.last > at && endsNumberGetter(call.last) &&
            seen.insert(withoutBlanks(call.text())).second)
            getters.push_back(call.text());
    }
    for (const Cursor at : editor.tokens) ExpressionEditor{editor, at, getters}.editAll();
}

}  // namespace nqlab
