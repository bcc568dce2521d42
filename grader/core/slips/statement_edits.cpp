#include "core/base/text.hpp"
#include "core/slips/logic_edits.hpp"

namespace nqlab {
namespace {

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
            offer(body.last, 1, {code.before(body.last, "return " + std::string(value) + "; ")});
        }
    }

private:
    using Kind = Statement::Kind;

    void offer(std::size_t blamed, int oddness, std::vector<Splice> splices) {
        edits.push_back(editOf(code, blamed, oddness, std::move(splices)));
    }

    void regroup(std::size_t blamed, int oddness, std::vector<Splice> splices) {
        offer(blamed, oddness, std::move(splices));
        edits.back().regroups = true;
    }

    [[nodiscard]] std::string textOf(const Statement& statement) const {
        return std::string(code.textOf(statement.first, statement.last));
    }

    void editSimple(const Statement& statement) {
        const std::size_t first = statement.first;
        const std::size_t last = statement.last;
        if (first == last) return;
        const auto become = [&](int oddness, const std::string& text) {
            offer(first, oddness, {code.replacing(first, last, text)});
        };
        const bool jumps = isOneOf(code.at(first), {"return", "break", "continue"});
        become(jumps ? 2 : 3, ";");
        const bool returns = code.at(first) == "return";
        const std::string value(code.textOf(first + (returns ? 1 : 0), last - 1));
        const bool calls =
            code.at(last - 1) == ")" && code.at(first + 1) != "." && code.at(first + 1) != "=";
        if (calls) become(2, "{ if (" + value + ") return true; }");
        if (calls) become(3, "{ if (!(" + value + ")) return false; }");
        if (!jumps && (calls || last == first + 1)) become(1, "return " + value + ";");
        if (!jumps) return;
        for (const char* jump : {"continue;", "break;", "return true;", "return false;"})
            become(3, jump);
        for (const Variable& flag : visibleAt(variables, first)) {
            if (flag.type == "bool") become(3, "return " + std::string(flag.name) + ";");
        }
    }

    // A second variable of the same name, where the first was meant.
    void editDeclaration(std::size_t first) {
        for (const Variable& outer : visibleAt(variables, first)) {
            if (outer.name == code.at(first + 1))
                offer(first, 1, {code.replacing(first, first, "")});
        }
    }

    void editBranch(const Statement& branch) {
        offer(branch.open, 2, {code.after(branch.open, "!("), code.before(branch.close, ")")});
        offer(branch.first, 4, {code.replacing(branch.first, branch.last, ";")});
        regroup(branch.first, 4, {code.replacing(branch.first, branch.close, "")});
        if (branch.parts.size() < 2) return;
        const std::size_t otherwise = branch.parts[0].last + 1;
        regroup(otherwise, 2, {code.replacing(otherwise, otherwise, "")});
        offer(branch.parts[1].first, 3, {code.replacing(otherwise, branch.last, "")});
    }

    void editLoop(const Statement& loop) {
        std::size_t begin = loop.open;  // the condition lies between these two
        std::size_t end = loop.close;
        if (code.at(loop.first) == "for") {
            if (code.at(loop.open + 2) == "=") offer(loop.open, 1, {code.after(loop.open, "int ")});
            editDeclaration(loop.open + 1);
            while (begin < end && code.at(begin) != ";") begin++;
            while (end > begin && code.at(end) != ";") end--;
        }
        if (begin + 1 >= end) return;
        if (code.at(end) == ";" && end + 1 == loop.close && code.isWord(begin + 1)) {
            for (const char* step : {"++", "--"})
                offer(end, 0, {code.after(end, std::string(code.at(begin + 1)) + step)});
        }
        for (const Variable& flag : visibleAt(variables, end)) {
            if (flag.type != "bool") continue;
            for (const std::string more : {") && !", ") && "}) {
                offer(begin, 2,
                      {code.after(begin, "("), code.before(end, more + std::string(flag.name))});
            }
        }
    }

    // The statements that follow a branch or a loop may have been meant to be part of it.
    void takeIn(const Statement& block, std::size_t index, const Statement& owner) {
        const Statement& inner = owner.parts.back();
        if (code.at(owner.first) == "do") return;
        for (std::size_t k = index + 1; k < block.parts.size() && k <= index + 5; k++) {
            const std::size_t end = block.parts[k].last;
            if (inner.kind == Kind::block) {
                regroup(block.parts[index + 1].first, 2,
                        {code.replacing(inner.last, inner.last, ""), code.after(end, " }")});
            } else {
                regroup(inner.first, inner.first == inner.last ? 3 : 2,
                        {code.before(inner.first, "{ "), code.after(end, " }")});
            }
        }
        if (inner.first == inner.last)
            regroup(inner.first, 0, {code.replacing(inner.first, inner.last, "")});
        if (inner.kind == Kind::branch || inner.kind == Kind::loop) takeIn(block, index, inner);
    }

    // ...and its own last statements to follow it.
    void letOut(const Statement& owner) {
        const Statement& inner = owner.parts.back();
        if (inner.kind != Kind::block || code.at(owner.first) == "do") return;
        for (std::size_t k = inner.parts.size(); k > 0 && k + 3 > inner.parts.size(); k--) {
            const std::size_t first = inner.parts[k - 1].first;
            regroup(first, 2,
                    {code.before(first, "} "), code.replacing(inner.last, inner.last, "")});
        }
    }

    void editBlock(const Statement& block) {
        for (std::size_t i = 0; i < block.parts.size(); i++) {
            const Statement& part = block.parts[i];
            if (part.kind == Kind::branch || part.kind == Kind::loop) {
                takeIn(block, i, part);
                letOut(part);
            }
            if (part.kind == Kind::branch && part.parts.size() == 1 && i + 1 < block.parts.size()) {
                regroup(block.parts[i + 1].first, 3, {code.after(part.last, " else")});
            }
            if (part.kind == Kind::declaration) continue;
            for (std::size_t k = i < 3 ? 0 : i - 3; k < block.parts.size() && k <= i + 3; k++) {
                if (k == i || k + 1 == i) continue;  // the same as moving the one above down
                const std::string moved = " " + textOf(part) + " ";
                regroup(part.first, k == i + 1 ? 3 : 4,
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

void addStatementEdits(const ParsedFile& code, const Statement& statement,
                       const std::vector<Variable>& variables, std::vector<Edit>& edits) {
    StatementEditor editor(code, variables, edits);
    editor.edit(statement);
    editor.editEnd(statement);
}

}  // namespace nqlab
