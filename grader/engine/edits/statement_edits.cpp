// Edits that drop, move or rewrite a whole statement.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

using Kind = Statement::Kind;

// Is it an if, a for or a while, whose last part is the body that ends it?
bool endsWithBody(const Statement& statement) {
    return (statement.kind == Kind::branch || statement.kind == Kind::loop) &&
           !statement.first.is("do");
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

struct StatementEditor : LogicEditor {
    // For a counter that is shared with an outer loop, or with the other calls of a recursion.
    void makeLocal(Cursor name) {
        const Variable* variable = name.variable();
        const bool isLocal = variable != nullptr && variable->declared > function.head;
        if (name.precedes("=") && (name.follows("(") || !isLocal))
            offer(likely, idea, name, {name.before("auto ")}).regroups = true;
    }

    // A simple statement may be one too many, ignore what a call answers, or be the wrong jump.
    void editSimple(Span statement) {
        const Cursor first = statement.first;
        const Cursor last = statement.last - 1;  // before the ;
        const auto replace = [&](Likelihood likelihood, const std::string& text) {
            offer(likelihood, idea, first, {statement.replacedBy(text)});
        };
        const bool jumps = first.is("return", "break", "continue", "exit");
        replace(jumps || last.is("true", "false") ? possible : unlikely, ";");
        makeLocal(first);
        if (first.is("removeQueen")) {
            for (const std::string& flag : flagsAt(first))
                offer(unlikely, idea, first, {first.before("if (!" + flag + ") ")});
        }
        const std::string value = Span{first.is("return") ? first + 1 : first, last}.text();
        const bool givesNumber = isNumberGetter(function.name);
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

    void editDeclarations(Cursor first, Cursor last) {
        for (const Variable& variable : first.file->declaredIn(first, last)) {
            const Cursor name = variable.declared;
            // A variable with no value starts at 0 as it is, so that value could mend no test.
            const auto give = [&](const char* value) {
                if (!variable.hasValue && !variable.isStatic && !variable.isIndirect)
                    offer(veryLikely, typing, name, {name.after(value)});
            };
            if (typeAt(name) == "bool") give(" = true");
            if (typeAt(name) == "int") {
                give(" = 1");
                give(" = -1");
            }
            // A second variable of the same name, where the first was meant.
            for (const Variable& outer : first.visibleVariables()) {
                if (outer.name == variable.name && name == first + 1)
                    offer(likely, typing, first, {first.replacedBy("")});
            }
        }
    }

    // A loop may lack its step, or go on when a flag says that it is done.
    void editLoop(const Statement& loop) {
        Cursor begin = loop.open;  // the condition lies between these two
        Cursor end = loop.close;
        if (loop.first.is("for")) {
            makeLocal(begin + 1);
            editDeclarations(begin + 1, end);
            while (begin < end && !begin.is(";")) ++begin;
            while (end > begin && !end.is(";")) --end;
        }
        const Cursor counter = begin + 1;
        if (counter >= end) return;
        if (end.is(";") && end + 1 == loop.close && counter.isWord()) {
            for (const char* step : {"++", "--"})
                offer(veryLikely, idea, end, {end.after(std::string(counter.text()) + step)});
        }
        for (const std::string& flag : flagsAt(end)) {
            for (const char* more : {") && !", ") && "})
                offer(unlikely, idea, begin, {begin.after("("), end.before(more + flag)});
        }
    }

    // Moving a brace over a call or a return changes the plan, and so is no slip of typing.
    void moveBraceOver(Span statements, Splices splices) {
        offer(possible, statements.has("(", "return") ? idea : typing, statements.first,
              std::move(splices))
            .regroups = true;
    }

    // The statements that follow a branch or a loop may have been meant to be part of it.
    void extendBody(const Statement& owner, const std::vector<Span>& following) {
        if (!endsWithBody(owner)) return;
        const Statement& body = owner.parts.back();
        const bool isEmpty = body.size() == 1;  // a lone ;
        for (std::size_t k = 0; k < following.size() && k < 5; k++) {
            const Cursor last = following[k].last;
            if (usesVariableFrom(body.last, {last + 1, following.back().last})) continue;
            if (body.kind == Kind::block) {
                moveBraceOver({following[0].first, last},
                              {body.last.replacedBy(""), last.after(" }")});
            } else {
                offer(isEmpty ? unlikely : possible, typing, body.first,
                      Span{body.first, last}.wrappedIn("{ ", " }"))
                    .regroups = true;
            }
        }
        if (isEmpty) offer(veryLikely, typing, body.first, {body.replacedBy("")}).regroups = true;
        extendBody(body, following);
    }

    // The last statements in a branch or a loop may have been meant to follow it.
    void shortenBody(const Statement& owner) {
        if (!endsWithBody(owner)) return;
        const Statement& body = owner.parts.back();
        if (body.kind != Kind::block) return;
        const std::vector<Span> work = workIn(body, 0);
        for (std::size_t k = work.size(); k > 0 && k + 3 > work.size(); k--) {
            const Cursor first = work[k - 1].first;
            if (!usesVariableFrom(owner.first, {first, body.last}))
                moveBraceOver({first, work.back().last},
                              {first.before("} "), body.last.replacedBy("")});
        }
    }

    // Moves each statement's closing brace, and swaps each statement with the next.
    void editBlock(const Statement& block) {
        for (std::size_t i = 0; i < block.parts.size(); i++) {
            const Statement& part = block.parts[i];
            if (part.onlyPrints() && !endsWithBody(part)) continue;
            const std::vector<Span> following = workIn(block, i + 1);
            extendBody(part, following);
            shortenBody(part);
            if (part.onlyPrints() || part.kind == Kind::declaration || following.empty()) continue;
            offer(unlikely, idea, part.first,
                  {part.replacedBy(""), following[0].last.after(" " + part.text())})
                .regroups = true;
        }
    }

    void editStatement(const Statement& statement) {
        if (statement.kind == Kind::simple && statement.size() > 1) editSimple(statement);
        if (statement.kind == Kind::declaration) editDeclarations(statement.first, statement.last);
        if (statement.kind == Kind::branch)
            offer(likely, typing, statement.open,
                  {statement.open.after("!("), statement.close.before(")")});
        if (statement.kind == Kind::loop) editLoop(statement);
        if (statement.kind == Kind::block) editBlock(statement);
    }

    void editAll() {
        const Statement& body = function.body;
        for (const Statement* statement : body.withParts()) {
            if (!statement->onlyPrints()) editStatement(*statement);
        }
        // The function may fall off its end. A body that has a return has at least one statement.
        if (function.typeEnd.is("void") || !body.has("return") ||
            body.parts.back().first.is("return"))
            return;
        for (const char* ending : {"return true; ", "return false; "})
            offer(likely, idea, body.last, {body.last.before(ending)});
    }
};

}  // namespace

void addStatementEdits(const LogicEditor& editor) {
    StatementEditor{editor}.editAll();
}

}  // namespace nqlab
