#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/edits/logic_edits.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// Builds each missing statement from the student's own.
class MissingCodeEditor {
public:
    MissingCodeEditor(const ParsedFile& code, const ParsedFunction& function,
                      std::vector<Edit>& edits)
        : code(code), function(function), edits(edits) {}

    void edit(const Statement& statement) {
        for (std::size_t i = 0; statement.kind == Kind::block && i < statement.parts.size(); i++) {
            const Statement& part = statement.parts[i];
            if (code.at(part.first) == "addQueen") addUndo(statement, i);
            if (part.kind == Kind::loop) resetVariables(part);
            if (part.kind == Kind::loop && code.at(part.first) == "while")
                stepBeforeContinue(part.parts.at(0));
        }
        for (const Statement& part : statement.parts) edit(part);
    }

    void addBaseCase() {
        const Statement& body = function.body;
        if (!code.has(body.first, body.last, {function.name})) return;
        for (const Variable& parameter : code.visibleAt(body.first)) {
            if (parameter.type != "int" || parameter.site != Variable::Site::parameter) continue;
            offer(EditKind::addBaseCase, body.first,
                  {code.after(body.first, " if (" + std::string(parameter.name) +
                                              " == board.numRows()) return true;")});
        }
    }

    void writeUndo() {
        const Statement& body = function.body;
        if (function.name != "removeQueen") return;
        const std::vector<Variable> parameters = code.declaredIn(function.head, function.close);
        if (parameters.empty()) return;
        const std::string square(parameters[0].name);
        offer(EditKind::writeUndo, body.parts.empty() ? body.first : body.parts.back().first,
              {code.after(body.first, "board.remove(" + square + "); return;")});
    }

private:
    using Kind = Statement::Kind;

    void offer(EditKind kind, std::size_t blamed, std::vector<Splice> splices) {
        edits.push_back(makeEdit(kind, code, blamed, std::move(splices)));
    }

    // The student is sent to the statement that nothing undoes, or to the return that skips the
    // undo.
    void addUndo(const Statement& block, std::size_t index) {
        const Statement& deed = block.parts[index];
        const std::string name = "removeQueen";
        if (code.has(deed.last, block.last, {name})) return;
        const std::string undo = name + code.textOf(deed.first + 1, deed.last);
        offer(EditKind::addUndo, deed.first, {code.after(block.parts.back().last, " " + undo)});
        for (std::size_t k = index + 1; k < block.parts.size(); k++) {
            const Statement& next = block.parts[k];
            const std::size_t call = next.first + (code.at(next.first) == "return" ? 1 : 0);
            if (next.kind != Kind::simple || code.at(call) != function.name) continue;
            offer(EditKind::addUndo, next.first,
                  {code.replacing(next.first, block.parts.back().last,
                                  "{ if (" + code.textOf(call, next.last - 1) + ") return true; " +
                                      undo + " }")});
        }
    }

    void stepBeforeContinue(const Statement& body) {
        if (body.kind != Kind::block || body.parts.empty() ||
            body.parts.back().kind != Kind::simple)
            return;
        const std::string step = code.textOf(body.parts.back().first, body.parts.back().last);
        for (std::size_t i = body.first; i < body.last; i++) {
            if (code.at(i) == "continue")
                offer(EditKind::stepBeforeContinue, i,
                      {code.replacing(i, i + 1, "{ " + step + " continue; }")});
        }
    }

    // Gives a variable its first value again, if an earlier loop has stepped it.
    void resetVariables(const Statement& loop) {
        std::vector<std::string> resets;
        for (const Variable& variable : code.visibleAt(loop.first)) {
            if (variable.declared < function.body.first || code.at(variable.declared + 1) != "=" ||
                !code.has(loop.first, loop.last, {variable.name}) ||
                !isStepped(variable, loop.first))
                continue;
            const std::size_t end = code.find(variable.declared, loop.first, {",", ";"});
            resets.push_back(code.textOf(variable.declared, end - 1) + ";");
        }
        if (resets.size() > 1) resets.push_back(join(resets, " "));
        for (const std::string& reset : std::vector(resets)) {  // for a walk to the other side
            const std::vector<Token> tokens = tokenize(reset);
            const auto sign = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) {
                return isOneOf(token.text, {"+", "-"});
            });
            if (sign != tokens.rend())
                resets.push_back(
                    spliced(reset, {{sign->begin, sign->end(), sign->text == "+" ? "-" : "+"}}));
        }
        for (const std::string& reset : resets) {
            offer(EditKind::resetVariable, loop.first,
                  {code.before(loop.first, "{ " + reset + " "), code.after(loop.last, " }")});
        }
    }

    [[nodiscard]] bool isStepped(const Variable& variable, std::size_t before) const {
        for (std::size_t i = variable.declared + 1; i < before; i++) {
            const bool steps = isOneOf(code.at(i - 1), {"++", "--"}) ||
                               isOneOf(code.at(i + 1), {"++", "--", "+=", "-=", "="});
            if (code.at(i) == variable.name && steps) return true;
        }
        return false;
    }

    const ParsedFile& code;
    const ParsedFunction& function;
    std::vector<Edit>& edits;
};

}  // namespace

void addMissingCodeEdits(const ParsedFile& code, const ParsedFunction& function,
                         std::vector<Edit>& edits) {
    MissingCodeEditor editor(code, function, edits);
    editor.edit(function.body);
    editor.addBaseCase();
    editor.writeUndo();
}

}  // namespace nqlab
