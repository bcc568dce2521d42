// Edits that write a statement which a function lacks. Each is built from the student's own.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// The student is sent to the addQueen that nothing undoes, or to the return that skips the undo.
void addUndo(const Statement& block, Span added, const ParsedFunction& function, Edits& edits) {
    if (Span{added.last, block.last}.has("removeQueen")) return;
    const std::string undo = "removeQueen" + Span{added.first + 1, added.last}.text();
    const Cursor last = block.parts.back().last;
    offer(edits, likely, missingCode, added.first, {last.after(" " + undo)}).regroups = true;
    for (const Statement& next : block.parts) {
        const Span call{next.first.is("return") ? next.first + 1 : next.first, next.last - 1};
        if (next.first <= added.first || next.kind != Statement::Kind::simple ||
            !call.first.is(function.name))
            continue;
        offer(edits, likely, missingCode, next.first,
              {Span{next.first, last}.replacedBy("{ if (" + call.text() + ") return true; " + undo +
                                                 " }")})
            .regroups = true;
    }
}

// A continue skips the step at the end of a while's body.
void stepBeforeContinue(const Statement& body, Edits& edits) {
    if (body.kind != Statement::Kind::block || body.parts.empty() ||
        body.parts.back().kind != Statement::Kind::simple)
        return;
    for (const Cursor at : Span{body.first, body.last - 1}) {
        if (at.is("continue"))
            offer(edits, likely, missingCode, at,
                  {Span{at, at + 1}.replacedBy("{ " + body.parts.back().text() + " continue; }")});
    }
}

bool isSteppedBefore(Cursor name, Cursor end) {
    for (Cursor at = name + 1; at < end; ++at) {
        if (at.is(name.text()) &&
            (at.follows("++", "--") || at.precedes("++", "--", "+=", "-=", "=")))
            return true;
    }
    return false;
}

// Gives a variable its first value again, if an earlier loop has stepped it.
void resetVariables(Span loop, const ParsedFunction& function, Edits& edits) {
    std::vector<std::string> resets;
    for (const Variable& variable : loop.first.visibleVariables()) {
        const Cursor name = variable.declared;
        if (name >= function.body.first && name.precedes("=") && loop.has(variable.name) &&
            isSteppedBefore(name, loop.first))
            resets.push_back(Span{name, name.find(loop.first, ",", ";") - 1}.text() + ";");
    }
    if (resets.size() > 1) resets.push_back(join(resets, " "));
    // With its last sign turned, for a walk to the other side.
    for (const std::string& reset : std::vector(resets)) {
        std::optional<Splice> turn;
        for (const Token& sign : tokenize(reset)) {
            if (isOneOf(sign.text, {"+", "-"}))
                turn = {sign.begin, sign.end(), sign.text == "+" ? "-" : "+"};
        }
        if (turn) resets.push_back(spliced(reset, {*turn}));
    }
    for (const std::string& reset : resets)
        offer(edits, likely, missingCode, loop.first, loop.wrappedIn("{ " + reset + " ", " }"));
}

void addMissingStatements(const Statement& outer, const ParsedFunction& function, Edits& edits) {
    for (const Statement& part : outer.parts) {
        if (outer.kind != Statement::Kind::block) break;
        if (part.first.is("addQueen")) addUndo(outer, part, function, edits);
        if (part.kind != Statement::Kind::loop) continue;
        resetVariables(part, function, edits);
        if (part.first.is("while")) stepBeforeContinue(part.parts[0], edits);
    }
    for (const Statement& part : outer.parts) addMissingStatements(part, function, edits);
}

}  // namespace

void addMissingCodeEdits(const ParsedFunction& function, Edits& edits) {
    const Statement& body = function.body;
    addMissingStatements(body, function, edits);

    // The base case of a function that calls itself.
    for (const Variable& row : body.first.visibleVariables()) {
        if (row.type == "int" && row.site == Variable::Site::parameter && body.has(function.name))
            offer(edits, unlikely, missingCode, body.first,
                  {body.first.after(
                      fmt::format(" if ({} == board.numRows()) return true;", row.name))})
                .regroups = true;
    }

    // The whole body of removeQueen.
    const std::vector<Variable> parameters =
        body.first.file->declaredIn(function.head, function.close);
    if (function.name == "removeQueen" && !parameters.empty())
        offer(edits, remote, missingCode, body.parts.empty() ? body.first : body.parts.back().first,
              {body.first.after(fmt::format("board.remove({}); return;", parameters[0].name))})
            .regroups = true;
}

}  // namespace nqlab
