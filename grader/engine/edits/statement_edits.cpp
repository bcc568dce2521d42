#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/edits/lab_words.hpp"
#include "engine/edits/logic_edits.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// An edit that does not compile costs a second compile of all the others, so the usual ones are not
// offered.
class StatementEditor {
public:
    StatementEditor(const ParsedFile& code, std::vector<Edit>& edits) : code(code), edits(edits) {}

    void edit(const Statement& statement) {
        if (code.onlyPrints(statement)) return;
        if (statement.kind == Kind::simple) editSimple(statement);
        if (statement.kind == Kind::declaration) editDeclaration(statement.first, statement.last);
        if (statement.kind == Kind::branch)
            offer(EditKind::negation, statement.open,
                  {code.after(statement.open, "!("), code.before(statement.close, ")")});
        if (statement.kind == Kind::loop) editLoop(statement);
        if (statement.kind == Kind::block) editBlock(statement);
        for (const Statement& part : statement.parts) edit(part);
    }

    // A function that falls off its end.
    void editEnd(const ParsedFunction& function) {
        const Statement& body = function.body;
        const bool endsInReturn =
            !body.parts.empty() && code.at(body.parts.back().first) == "return";
        if (endsInReturn || code.at(function.typeEnd) == "void" ||
            !code.has(body.first, body.last, {"return"}))
            return;
        for (const char* value : {"true", "false"}) {
            offer(EditKind::addReturn, body.last,
                  {code.before(body.last, "return " + std::string(value) + "; ")});
        }
    }

private:
    using Kind = Statement::Kind;

    void offer(EditKind kind, std::size_t blamed, std::vector<Splice> splices, int penalty = 0) {
        edits.push_back(demoted(makeEdit(kind, code, blamed, std::move(splices)), penalty));
    }

    // A block's statements, from `index` on, without those that only print.
    [[nodiscard]] std::vector<const Statement*> workIn(const Statement& block,
                                                       std::size_t index) const {
        constexpr std::size_t enough = 100;
        std::vector<const Statement*> work;
        for (; index < block.parts.size() && work.size() < enough; index++) {
            if (!code.onlyPrints(block.parts[index])) work.push_back(&block.parts[index]);
        }
        return work;
    }

    [[nodiscard]] bool isInLoop(std::size_t token) const {
        const std::vector<const Statement*> nest = code.around(token);
        return std::any_of(nest.begin(), nest.end(),
                           [](auto* each) { return each->kind == Kind::loop; });
    }

    [[nodiscard]] bool returnsNothing(std::string_view name) const {
        return std::any_of(code.functions.begin(), code.functions.end(),
                           [&](const ParsedFunction& each) {
                               return each.name == name && code.at(each.typeEnd) == "void";
                           });
    }

    // Do the tokens from `first` to `last` use a variable that is declared from `begin` on, above
    // them?
    [[nodiscard]] bool usesVariableFrom(std::size_t begin, std::size_t first,
                                        std::size_t last) const {
        for (std::size_t i = first; i <= last; i++) {
            const Variable* variable = code.variableAt(i);
            if (variable != nullptr && begin <= variable->declared && variable->declared < first)
                return true;
        }
        return false;
    }

    // For a counter that is shared with an outer loop, or with the other calls of a recursion.
    void makeLocal(std::size_t name) {
        const Variable* variable = code.variableAt(name);
        const bool isLocal =
            variable != nullptr && variable->declared > code.functionAt(name)->head;
        if (code.at(name + 1) == "=" && (code.at(name - 1) == "(" || !isLocal))
            offer(EditKind::makeLocal, name, {code.before(name, "auto ")});
    }

    [[nodiscard]] std::vector<std::string> flagsAt(std::size_t token) const {
        std::vector<std::string> flags;
        for (const Variable& variable : code.visibleAt(token)) {
            if (variable.type == "bool") flags.emplace_back(variable.name);
        }
        return flags;
    }

    void editSimple(const Statement& statement) {
        const std::size_t first = statement.first;
        const std::size_t last = statement.last;
        if (first == last) return;
        const auto replaceBy = [&](EditKind kind, const std::string& text, int penalty = 0) {
            offer(kind, first, {code.replacing(first, last, text)}, penalty);
        };
        const bool jumps = isOneOf(code.at(first), {"return", "break", "continue", "exit"});
        const bool answers = jumps || isOneOf(code.at(last - 1), {"true", "false"});
        replaceBy(EditKind::dropStatement, ";", answers ? 0 : 1);
        makeLocal(first);
        for (const std::string& flag : flagsAt(first)) {
            if (code.at(first) == "removeQueen")
                offer(EditKind::heedFlag, first, {code.before(first, "if (!" + flag + ") ")});
        }
        const bool returns = code.at(first) == "return";
        const std::string value = code.textOf(first + (returns ? 1 : 0), last - 1);
        const std::vector<std::string>& getters = intGetters;
        const bool givesNumber =
            std::count(getters.begin(), getters.end(), code.functionAt(first)->name) > 0;
        const bool calls = code.at(last - 1) == ")" && (givesNumber || code.at(first + 1) != ".") &&
                           code.at(first + 1) != "=" && code.at(first) != "this" &&
                           !returnsNothing(code.at(first));
        if (calls) replaceBy(EditKind::returnIfCallSucceeds, "{ if (" + value + ") return true; }");
        if (!jumps && (calls || last == first + 1))
            replaceBy(EditKind::addReturn, "return " + value + ";");
        if (!jumps) return;
        if (givesNumber) return replaceBy(EditKind::otherJump, "return board.numRows();");
        if (isInLoop(first)) {
            for (const char* jump : {"continue;", "break;"}) replaceBy(EditKind::otherJump, jump);
        }
        for (const char* jump : {"return true;", "return false;"})
            replaceBy(EditKind::otherJump, jump);
        for (const std::string& flag : flagsAt(first))
            replaceBy(EditKind::otherJump, "return " + flag + ";");
    }

    void editDeclaration(std::size_t first, std::size_t last) {
        for (const Variable& variable : code.declaredIn(first, last)) {
            if (!variable.hasValue && !variable.isStatic) addFirstValues(variable);
            // A second variable of the same name, where the first was meant.
            for (const Variable& outer : code.visibleAt(first)) {
                if (outer.name == variable.name && variable.declared == first + 1)
                    offer(EditKind::dropRedeclaration, first, {code.replacing(first, first, "")});
            }
        }
    }

    // It starts at 0 as it is, so that value could mend no test.
    void addFirstValues(const Variable& variable) {
        if (variable.dimensions > 0 || variable.isIndirect) return;
        const auto give = [&](const char* value) {
            offer(EditKind::addFirstValue, variable.declared,
                  {code.after(variable.declared, value)});
        };
        if (variable.type == "bool") give(" = true");
        if (variable.type != "int") return;
        for (const char* value : {" = 1", " = -1"}) give(value);
    }

    void editLoop(const Statement& loop) {
        std::size_t begin = loop.open;  // the condition lies between these two
        std::size_t end = loop.close;
        if (code.at(loop.first) == "for") {
            makeLocal(loop.open + 1);
            editDeclaration(loop.open + 1, loop.close);
            while (begin < end && code.at(begin) != ";") begin++;
            while (end > begin && code.at(end) != ";") end--;
        }
        if (begin + 1 >= end) return;
        if (code.at(end) == ";" && end + 1 == loop.close && code.isWord(begin + 1)) {
            for (const char* step : {"++", "--"})
                offer(EditKind::addLoopStep, end,
                      {code.after(end, std::string(code.at(begin + 1)) + step)});
        }
        for (const std::string& flag : flagsAt(end)) {
            for (const std::string more : {") && !", ") && "}) {
                offer(EditKind::heedFlag, begin,
                      {code.after(begin, "("), code.before(end, more + flag)});
            }
        }
    }

    // Moving a brace over a call or a return changes the plan, and so is no slip of typing.
    void offerToMoveBrace(const Statement& first, const Statement& last,
                          std::vector<Splice> splices) {
        offer(EditKind::moveBrace, first.first, std::move(splices));
        if (code.has(first.first, last.last, {"(", "return"})) edits.back().fault = Fault::idea;
    }

    // The statements that follow a branch or a loop may have been meant to be part of it.
    void extendBody(const Statement& owner, const std::vector<const Statement*>& following) {
        const Statement& inner = owner.parts.back();
        if (code.at(owner.first) == "do") return;
        const bool isEmpty = inner.first == inner.last;  // a lone ;
        for (std::size_t k = 0; k < following.size() && k < 5; k++) {
            const std::size_t end = following[k]->last;
            if (usesVariableFrom(inner.last, end + 1, following.back()->last)) continue;
            if (inner.kind == Kind::block) {
                offerToMoveBrace(
                    *following[0], *following[k],
                    {code.replacing(inner.last, inner.last, ""), code.after(end, " }")});
            } else {
                offer(EditKind::moveBrace, inner.first,
                      {code.before(inner.first, "{ "), code.after(end, " }")}, isEmpty ? 1 : 0);
            }
        }
        if (isEmpty)
            offer(EditKind::dropEmptyBody, inner.first,
                  {code.replacing(inner.first, inner.last, "")});
        if (inner.kind == Kind::branch || inner.kind == Kind::loop) extendBody(inner, following);
    }

    // The last statements in a branch or a loop may have been meant to follow it.
    void shortenBody(const Statement& owner) {
        const Statement& inner = owner.parts.back();
        if (inner.kind != Kind::block || code.at(owner.first) == "do") return;
        const std::vector<const Statement*> work = workIn(inner, 0);
        for (std::size_t k = work.size(); k > 0 && k + 3 > work.size(); k--) {
            const Statement& first = *work[k - 1];
            if (usesVariableFrom(owner.first, first.first, inner.last)) continue;
            offerToMoveBrace(
                first, *work.back(),
                {code.before(first.first, "} "), code.replacing(inner.last, inner.last, "")});
        }
    }

    void editBlock(const Statement& block) {
        for (std::size_t i = 0; i < block.parts.size(); i++) {
            const Statement& part = block.parts[i];
            const bool isHeaded = part.kind == Kind::branch || part.kind == Kind::loop;
            const bool prints = code.onlyPrints(part);
            if (prints && !isHeaded) continue;
            const std::vector<const Statement*> following = workIn(block, i + 1);
            if (isHeaded) extendBody(part, following);
            if (isHeaded) shortenBody(part);
            if (prints || part.kind == Kind::declaration || following.empty()) continue;
            offer(EditKind::swapWithNext, part.first,
                  {code.replacing(part.first, part.last, ""),
                   code.after(following[0]->last, " " + code.textOf(part.first, part.last))});
        }
    }

    const ParsedFile& code;
    std::vector<Edit>& edits;
};

}  // namespace

void addStatementEdits(const ParsedFile& code, const ParsedFunction& function,
                       std::vector<Edit>& edits) {
    StatementEditor editor(code, edits);
    editor.edit(function.body);
    editor.editEnd(function);
}

}  // namespace nqlab
