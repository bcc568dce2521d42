// Edits that drop, move or rewrite a whole statement.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

using Kind = Statement::Kind;

bool isBranchOrLoop(const Statement& statement) {
    return statement.kind == Kind::branch || statement.kind == Kind::loop;
}

// A block's statements, from `index` on, without those that only print.
std::vector<Span> workIn(const Statement& block, std::size_t index) {
    constexpr std::size_t enough = 100;
    std::vector<Span> work;
    for (; index < block.parts.size() && work.size() < enough; index++) {
        if (!block.parts[index].onlyPrints()) work.push_back(block.parts[index]);
    }
    return work;
}

bool isInLoop(Cursor at) {
    for (const Statement* outer : at.statements()) {
        if (outer->kind == Kind::loop) return true;
    }
    return false;
}

bool namesVoidFunction(Cursor at) {
    for (const ParsedFunction& function : at.file->functions) {
        if (at.is(function.name) && function.typeEnd.is("void")) return true;
    }
    return false;
}

// Does the code use a variable that is declared above it, from `begin` on?
bool usesVariableFrom(Cursor begin, Span code) {
    for (const Cursor at : code) {
        const Variable* variable = at.variable();
        if (variable != nullptr && begin <= variable->declared && variable->declared < code.first)
            return true;
    }
    return false;
}

std::vector<std::string> flagsAt(Cursor at) {
    std::vector<std::string> flags;
    for (const Variable& variable : at.visibleVariables()) {
        if (variable.type == "bool") flags.emplace_back(variable.name);
    }
    return flags;
}

// For a counter that is shared with an outer loop, or with the other calls of a recursion.
void makeLocal(Cursor name, Edits& edits) {
    const Variable* variable = name.variable();
    const bool isLocal = variable != nullptr && variable->declared > name.function()->head;
    if (name.precedes("=") && (name.follows("(") || !isLocal))
        offer(edits, likely, idea, name, {name.before("auto ")}).regroups = true;
}

// A simple statement may be one too many, ignore what a call answers, or be the wrong jump.
void editSimple(Span statement, Edits& edits) {
    const Cursor first = statement.first;
    const Cursor last = statement.last - 1;  // before the ;
    const auto replace = [&](Likelihood likelihood, const std::string& text) {
        offer(edits, likelihood, idea, first, {statement.replacedBy(text)});
    };
    const bool jumps = first.is("return", "break", "continue", "exit");
    replace(jumps || last.is("true", "false") ? possible : unlikely, ";");
    makeLocal(first, edits);
    if (first.is("removeQueen")) {
        for (const std::string& flag : flagsAt(first))
            offer(edits, unlikely, idea, first, {first.before("if (!" + flag + ") ")});
    }
    const std::string value = Span{first.is("return") ? first + 1 : first, last}.text();
    const bool givesNumber = isNumberGetter(first.function()->name);
    const bool calls = last.is(")") && (givesNumber || !first.precedes(".")) &&
                       !first.precedes("=") && !first.is("this") && !namesVoidFunction(first);
    if (calls) replace(possible, "{ if (" + value + ") return true; }");
    if (!jumps && (calls || last == first)) replace(likely, "return " + value + ";");
    if (!jumps) return;
    if (givesNumber) return replace(unlikely, "return board.numRows();");
    if (isInLoop(first)) {
        replace(unlikely, "continue;");
        replace(unlikely, "break;");
    }
    replace(unlikely, "return true;");
    replace(unlikely, "return false;");
    for (const std::string& flag : flagsAt(first)) replace(unlikely, "return " + flag + ";");
}

void editDeclarations(Cursor first, Cursor last, Edits& edits) {
    for (const Variable& variable : first.file->declaredIn(first, last)) {
        const Cursor name = variable.declared;
        // A variable with no value starts at 0 as it is, so that value could mend no test.
        const auto give = [&](const char* value) {
            if (!variable.hasValue && !variable.isStatic && !variable.isIndirect)
                offer(edits, veryLikely, typing, name, {name.after(value)});
        };
        if (typeAt(name) == "bool") give(" = true");
        if (typeAt(name) == "int") {
            give(" = 1");
            give(" = -1");
        }
        // A second variable of the same name, where the first was meant.
        for (const Variable& outer : first.visibleVariables()) {
            if (outer.name == variable.name && name == first + 1)
                offer(edits, likely, typing, first, {first.replacedBy("")});
        }
    }
}

// A loop may lack its step, or go on when a flag says that it is done.
void editLoop(const Statement& loop, Edits& edits) {
    Cursor begin = loop.open;  // the condition lies between these two
    Cursor end = loop.close;
    if (loop.first.is("for")) {
        makeLocal(begin + 1, edits);
        editDeclarations(begin + 1, end, edits);
        while (begin < end && !begin.is(";")) ++begin;
        while (end > begin && !end.is(";")) --end;
    }
    const Cursor counter = begin + 1;
    if (counter >= end) return;
    if (end.is(";") && end + 1 == loop.close && counter.isWord()) {
        for (const char* step : {"++", "--"})
            offer(edits, veryLikely, idea, end, {end.after(std::string(counter.text()) + step)});
    }
    for (const std::string& flag : flagsAt(end)) {
        for (const char* more : {") && !", ") && "})
            offer(edits, unlikely, idea, begin, {begin.after("("), end.before(more + flag)});
    }
}

// Moving a brace over a call or a return changes the plan, and so is no slip of typing.
void moveBraceOver(Span statements, Splices splices, Edits& edits) {
    offer(edits, possible, statements.has("(", "return") ? idea : typing, statements.first,
          std::move(splices))
        .regroups = true;
}

// The statements that follow a branch or a loop may have been meant to be part of it.
void extendBody(const Statement& owner, const std::vector<Span>& following, Edits& edits) {
    if (!isBranchOrLoop(owner) || owner.first.is("do")) return;
    const Statement& body = owner.parts.back();
    const bool isEmpty = body.size() == 1;  // a lone ;
    for (std::size_t k = 0; k < following.size() && k < 5; k++) {
        const Cursor last = following[k].last;
        if (usesVariableFrom(body.last, {last + 1, following.back().last})) continue;
        if (body.kind == Kind::block) {
            moveBraceOver({following[0].first, last}, {body.last.replacedBy(""), last.after(" }")},
                          edits);
        } else {
            offer(edits, isEmpty ? unlikely : possible, typing, body.first,
                  Span{body.first, last}.wrappedIn("{ ", " }"))
                .regroups = true;
        }
    }
    if (isEmpty)
        offer(edits, veryLikely, typing, body.first, {body.replacedBy("")}).regroups = true;
    extendBody(body, following, edits);
}

// The last statements in a branch or a loop may have been meant to follow it.
void shortenBody(const Statement& owner, Edits& edits) {
    if (!isBranchOrLoop(owner) || owner.first.is("do")) return;
    const Statement& body = owner.parts.back();
    if (body.kind != Kind::block) return;
    const std::vector<Span> work = workIn(body, 0);
    for (std::size_t k = work.size(); k > 0 && k + 3 > work.size(); k--) {
        const Cursor first = work[k - 1].first;
        if (!usesVariableFrom(owner.first, {first, body.last}))
            moveBraceOver({first, work.back().last}, {first.before("} "), body.last.replacedBy("")},
                          edits);
    }
}

// Moves each statement's closing brace, and swaps each statement with the next.
void editBlock(const Statement& block, Edits& edits) {
    for (std::size_t i = 0; i < block.parts.size(); i++) {
        const Statement& part = block.parts[i];
        if (part.onlyPrints() && !isBranchOrLoop(part)) continue;
        const std::vector<Span> following = workIn(block, i + 1);
        extendBody(part, following, edits);
        shortenBody(part, edits);
        if (part.onlyPrints() || part.kind == Kind::declaration || following.empty()) continue;
        offer(edits, unlikely, idea, part.first,
              {part.replacedBy(""), following[0].last.after(" " + part.text())})
            .regroups = true;
    }
}

void editStatement(const Statement& statement, Edits& edits) {
    if (statement.onlyPrints()) return;
    if (statement.kind == Kind::simple && statement.size() > 1) editSimple(statement, edits);
    if (statement.kind == Kind::declaration)
        editDeclarations(statement.first, statement.last, edits);
    if (statement.kind == Kind::branch)
        offer(edits, likely, typing, statement.open,
              {statement.open.after("!("), statement.close.before(")")});
    if (statement.kind == Kind::loop) editLoop(statement, edits);
    if (statement.kind == Kind::block) editBlock(statement, edits);
    for (const Statement& part : statement.parts) editStatement(part, edits);
}

}  // namespace

void addStatementEdits(const ParsedFunction& function, Edits& edits) {
    const Statement& body = function.body;
    editStatement(body, edits);
    // The function may fall off its end. A body that has a return has at least one statement.
    if (function.typeEnd.is("void") || !body.has("return") || body.parts.back().first.is("return"))
        return;
    for (const char* ending : {"return true; ", "return false; "})
        offer(edits, likely, idea, body.last, {body.last.before(ending)});
}

}  // namespace nqlab
