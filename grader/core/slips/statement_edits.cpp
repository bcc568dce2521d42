#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/slips/logic_edits.hpp"

namespace nqlab {
namespace {

// An edit that does not compile costs a second compile of all the others, so the usual ones are not
// offered.
class StatementEditor {
public:
    StatementEditor(const ParsedFile& code, const std::vector<Variable>& variables,
                    std::vector<Edit>& edits)
        : code(code), variables(variables), edits(edits) {}

    void edit(const Statement& statement) {
        if (statement.kind == Kind::simple) editSimple(statement);
        if (statement.kind == Kind::declaration) editDeclaration(statement.first);
        if (statement.kind == Kind::branch) editBranch(statement);
        if (statement.kind == Kind::loop) editLoop(statement);
        if (statement.kind == Kind::block) editBlock(statement);
        for (const Statement& part : statement.parts) edit(part);
    }

    // A function that falls off its end.
    void editEnd(const Statement& body) {
        if (!body.parts.empty() && code.at(body.parts.back().first) == "return") return;
        if (!contains(code.textOf(body.first, body.last), "return")) return;
        for (const char* value : {"true", "false"}) {
            offer(EditKind::addFinalReturn, body.last,
                  {code.before(body.last, "return " + std::string(value) + "; ")});
        }
    }

private:
    using Kind = Statement::Kind;

    void offer(EditKind kind, std::size_t blamed, std::vector<Splice> splices, int penalty = 0) {
        edits.push_back(demoted(makeEdit(kind, code, blamed, std::move(splices)), penalty));
    }

    [[nodiscard]] std::string textOf(const Statement& statement) const {
        return onOneLine(code.textOf(statement.first, statement.last));
    }

    [[nodiscard]] bool isInLoop(std::size_t token) const {
        const std::vector<const Statement*> nest = code.around(token);
        return std::any_of(nest.begin(), nest.end(),
                           [](auto* each) { return each->kind == Kind::loop; });
    }

    [[nodiscard]] bool returnsNothing(std::string_view name) const {
        return std::any_of(
            code.functions.begin(), code.functions.end(), [&](const ParsedFunction& each) {
                const std::size_t type = each.name - (code.at(each.name - 1) == "::" ? 3 : 1);
                return code.at(each.name) == name && code.at(type) == "void";
            });
    }

    // Do the tokens from `first` to `last` use a variable that is declared from `begin` on, above
    // them?
    [[nodiscard]] bool usesVariableFrom(std::size_t begin, std::size_t first,
                                        std::size_t last) const {
        for (const Variable& variable : visibleAt(variables, first)) {
            for (std::size_t i = first; i <= last && variable.declared >= begin; i++) {
                if (code.at(i) == variable.name && code.at(i - 1) != ".") return true;
            }
        }
        return false;
    }

    void editSimple(const Statement& statement) {
        const std::size_t first = statement.first;
        const std::size_t last = statement.last;
        if (first == last) return;
        const auto replaceBy = [&](EditKind kind, const std::string& text) {
            offer(kind, first, {code.replacing(first, last, text)});
        };
        const bool jumps = isOneOf(code.at(first), {"return", "break", "continue", "exit"});
        replaceBy(jumps ? EditKind::dropJump : EditKind::dropStatement, ";");
        const bool returns = code.at(first) == "return";
        const std::string value(code.textOf(first + (returns ? 1 : 0), last - 1));
        const bool calls = code.at(last - 1) == ")" && code.at(first + 1) != "." &&
                           code.at(first + 1) != "=" && code.at(first) != "this" &&
                           !returnsNothing(code.at(first));
        if (calls) replaceBy(EditKind::returnIfCallSucceeds, "{ if (" + value + ") return true; }");
        if (calls)
            replaceBy(EditKind::returnIfCallFails, "{ if (!(" + value + ")) return false; }");
        if (calls && code.at(last + 1) == "return" && code.at(last + 3) == ";")
            offer(EditKind::guardNextReturn, first,
                  {code.replacing(first, last, "if (" + value + ")")});
        if (!jumps && (calls || last == first + 1))
            replaceBy(EditKind::addReturn, "return " + value + ";");
        if (!jumps) return;
        const std::vector<std::string>& getters = labNames().intGetters;
        if (std::count(getters.begin(), getters.end(), code.functionOn(code.tokens[first].line)) >
            0)
            return replaceBy(EditKind::returnBoardSize,
                             "return " + labNames().boardSizeExpression + ";");
        if (isInLoop(first)) {
            for (const char* jump : {"continue;", "break;"}) replaceBy(EditKind::otherJump, jump);
        }
        for (const char* jump : {"return true;", "return false;"})
            replaceBy(EditKind::otherJump, jump);
        for (const Variable& flag : visibleAt(variables, first)) {
            if (flag.type == "bool")
                replaceBy(EditKind::otherJump, "return " + std::string(flag.name) + ";");
        }
    }

    // A second variable of the same name, where the first was meant.
    void editDeclaration(std::size_t first) {
        for (const Variable& outer : visibleAt(variables, first)) {
            if (outer.name == code.at(first + 1))
                offer(EditKind::dropRedeclaration, first, {code.replacing(first, first, "")});
        }
    }

    void editBranch(const Statement& branch) {
        offer(EditKind::negateCondition, branch.open,
              {code.after(branch.open, "!("), code.before(branch.close, ")")});
        offer(EditKind::dropIf, branch.first, {code.replacing(branch.first, branch.last, ";")});
        if (branch.parts.size() < 2)
            return offer(EditKind::dropCondition, branch.first,
                         {code.replacing(branch.first, branch.close, "")});
        const std::size_t elseToken = branch.parts[0].last + 1;
        offer(EditKind::dropElse, elseToken, {code.replacing(elseToken, elseToken, "")});
        offer(EditKind::dropElseBranch, branch.parts[1].first,
              {code.replacing(elseToken, branch.last, "")});
    }

    void editLoop(const Statement& loop) {
        std::size_t begin = loop.open;  // the condition lies between these two
        std::size_t end = loop.close;
        if (code.at(loop.first) == "for") {
            if (code.at(loop.open + 2) == "=")
                offer(EditKind::declareLoopVariable, loop.open, {code.after(loop.open, "int ")});
            editDeclaration(loop.open + 1);
            while (begin < end && code.at(begin) != ";") begin++;
            while (end > begin && code.at(end) != ";") end--;
        }
        if (begin + 1 >= end) return;
        if (code.at(end) == ";" && end + 1 == loop.close && code.isWord(begin + 1)) {
            for (const char* step : {"++", "--"})
                offer(EditKind::addLoopStep, end,
                      {code.after(end, std::string(code.at(begin + 1)) + step)});
        }
        for (const Variable& flag : visibleAt(variables, end)) {
            if (flag.type != "bool") continue;
            for (const std::string more : {") && !", ") && "}) {
                offer(EditKind::stopLoopOnFlag, begin,
                      {code.after(begin, "("), code.before(end, more + std::string(flag.name))});
            }
        }
    }

    [[nodiscard]] std::size_t columnOf(std::size_t token) const {
        const std::size_t begin = code.tokens[token].begin;
        return begin - (code.text.rfind('\n', begin) + 1);
    }

    // Moving a brace mends a slip of typing if the indentation shows what was meant, or if it moves
    // no call and no return.
    void judgeLatestByLayout(std::size_t first, std::size_t last, bool isIndentedAsMeant) {
        const std::string_view moved = code.textOf(first, last);
        if (!isIndentedAsMeant && (contains(moved, "(") || contains(moved, "return")))
            edits.back().fault = Fault::idea;
    }

    // The statements that follow a branch or a loop may have been meant to be part of it.
    void extendBody(const Statement& block, std::size_t index, const Statement& owner) {
        const Statement& inner = owner.parts.back();
        if (code.at(owner.first) == "do") return;
        const bool isEmpty = inner.first == inner.last;  // a lone ;
        for (std::size_t k = index + 1; k < block.parts.size() && k <= index + 5; k++) {
            const std::size_t end = block.parts[k].last;
            if (k + 1 < block.parts.size() && usesVariableFrom(inner.last, end + 1, block.last))
                continue;
            if (inner.kind == Kind::block) {
                offer(EditKind::extendBody, block.parts[index + 1].first,
                      {code.replacing(inner.last, inner.last, ""), code.after(end, " }")});
            } else {
                offer(EditKind::extendBody, inner.first,
                      {code.before(inner.first, "{ "), code.after(end, " }")}, isEmpty ? 1 : 0);
            }
            judgeLatestByLayout(
                block.parts[index + 1].first, end,
                columnOf(block.parts[k].first) > columnOf(block.parts[index].first));
        }
        if (isEmpty)
            offer(EditKind::dropEmptyBody, inner.first,
                  {code.replacing(inner.first, inner.last, "")});
        if (inner.kind == Kind::branch || inner.kind == Kind::loop) extendBody(block, index, inner);
    }

    // The last statements in a branch or a loop may have been meant to follow it.
    void shortenBody(const Statement& owner) {
        const Statement& inner = owner.parts.back();
        if (inner.kind != Kind::block || code.at(owner.first) == "do") return;
        for (std::size_t k = inner.parts.size(); k > 0 && k + 3 > inner.parts.size(); k--) {
            const std::size_t first = inner.parts[k - 1].first;
            if (usesVariableFrom(owner.first, first, inner.last)) continue;
            offer(EditKind::shortenBody, first,
                  {code.before(first, "} "), code.replacing(inner.last, inner.last, "")});
            judgeLatestByLayout(first, inner.last, columnOf(first) <= columnOf(owner.first));
        }
    }

    void editBlock(const Statement& block) {
        for (std::size_t i = 0; i < block.parts.size(); i++) {
            const Statement& part = block.parts[i];
            if (part.kind == Kind::branch || part.kind == Kind::loop) {
                extendBody(block, i, part);
                shortenBody(part);
            }
            if (part.kind == Kind::branch && part.parts.size() == 1 && i + 1 < block.parts.size() &&
                block.parts[i + 1].kind != Kind::declaration) {
                offer(EditKind::addElse, block.parts[i + 1].first,
                      {code.after(part.last, " else")});
            }
            if (part.kind == Kind::declaration) continue;
            for (std::size_t k = i < 3 ? 0 : i - 3; k < block.parts.size() && k <= i + 3; k++) {
                if (k == i || k + 1 == i) continue;  // the same as moving the one above down
                if (k < i && usesVariableFrom(block.parts[k].first, part.first, part.last))
                    continue;
                const std::string moved = " " + textOf(part) + " ";
                offer(k == i + 1 ? EditKind::swapWithNext : EditKind::moveStatement, part.first,
                      {code.replacing(part.first, part.last, ""),
                       k < i ? code.before(block.parts[k].first, moved)
                             : code.after(block.parts[k].last, moved)});
            }
        }
    }

    const ParsedFile& code;
    const std::vector<Variable>& variables;
    std::vector<Edit>& edits;
};

}  // namespace

void addStatementEdits(const ParsedFile& code, const ParsedFunction& function,
                       const std::vector<Variable>& variables, std::vector<Edit>& edits) {
    StatementEditor editor(code, variables, edits);
    editor.edit(function.body);
    editor.editEnd(function.body);
}

}  // namespace nqlab
