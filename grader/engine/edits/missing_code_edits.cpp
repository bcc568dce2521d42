// Edits that write a statement which a function lacks. Each is built from the student's own.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

bool isSteppedBefore(Cursor name, Cursor end) {
    for (Cursor at = name + 1; at < end; ++at) {
        if (at.is(name.text()) &&
            (at.follows("++", "--") || at.precedes("++", "--", "+=", "-=", "=")))
            return true;
    }
    return false;
}

struct MissingCodeEditor : LogicEditor {
    // The student is sent to the addQueen that nothing undoes, or to the return that skips the
    // undo.
    void addUndo(const Statement& block, Span added) {
        if (Span{added.last, block.last}.has("removeQueen")) return;
        const std::string undo = "removeQueen" + Span{added.first + 1, added.last}.text();
        const Cursor last = block.parts.back().last;
        offer(likely, missingCode, added.first, {last.after(" " + undo)}).regroups = true;
        for (const Statement& next : block.parts) {
            const Span call{next.first.is("return") ? next.first + 1 : next.first, next.last - 1};
            if (next.first <= added.first || next.kind != Statement::Kind::simple ||
                !call.first.is(function.name))
                continue;
            offer(likely, missingCode, next.first,
                  {Span{next.first, last}.replacedBy("{ if (" + call.text() + ") return true; " +
                                                     undo + " }")})
                .regroups = true;
        }
    }

    // A continue skips the step at the end of a while's body.
    void stepBeforeContinue(const Statement& body) {
        if (body.kind != Statement::Kind::block || body.parts.empty() ||
            body.parts.back().kind != Statement::Kind::simple)
            return;
        for (const Cursor at : Span{body.first, body.last - 1}) {
            if (at.is("continue"))
                offer(likely, missingCode, at,
                      {Span{at, at + 1}.replacedBy("{ " + body.parts.back().text() +
                                                   " continue; }")});
        }
    }

    // Gives a variable its first value again, if an earlier loop has stepped it.
    void resetVariables(Span loop) {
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
            offer(likely, missingCode, loop.first, loop.wrappedIn("{ " + reset + " ", " }"));
    }

    void editBlock(const Statement& block) {
        for (const Statement& part : block.parts) {
            if (part.first.is("addQueen")) addUndo(block, part);
            if (part.kind != Statement::Kind::loop) continue;
            resetVariables(part);
            if (part.first.is("while")) stepBeforeContinue(part.parts[0]);
        }
    }

    void editAll() {
        const Statement& body = function.body;
        for (const Statement* statement : body.withParts()) {
            if (statement->kind == Statement::Kind::block) editBlock(*statement);
        }

        // The base case of a function that calls itself.
        for (const Variable& row : body.first.visibleVariables()) {
            if (row.type == "int" && row.site == Variable::Site::parameter &&
                body.has(function.name))
                offer(unlikely, missingCode, body.first,
                      {body.first.after(
                          fmt::format(" if ({} == board.numRows()) return true;", row.name))})
                    .regroups = true;
        }

        // The whole body of removeQueen.
        const std::vector<Variable> parameters =
            body.first.file->declaredIn(function.head, function.close);
        if (function.name == "removeQueen" && !parameters.empty())
            offer(remote, missingCode, body.parts.empty() ? body.first : body.parts.back().first,
                  {body.first.after(fmt::format("board.remove({}); return;", parameters[0].name))})
                .regroups = true;
    }
};

}  // namespace

void addMissingCodeEdits(const LogicEditor& editor) {
    MissingCodeEditor{editor}.editAll();
}

}  // namespace nqlab
