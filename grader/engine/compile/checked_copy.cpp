#include "engine/compile/checked_copy.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/model/student_code.hpp"

namespace nqlab {
namespace {

// Some tokens as a string literal. If they are many, or would need escapes, only the first.
std::string literalOf(Span code) {
    const bool fits = code.size() <= 20 && code.text().find_first_of("\"\\") == std::string::npos;
    return fmt::format("\"{}\"", fits ? code.text() : code.first.text());
}

// The & of &a[n] reads nothing, and may point just past the end.
bool isAddressTaken(Cursor first, Cursor last) {
    while (first.follows("(") && (++last).is(")")) --first;
    return first.follows("&") && !(first - 2).isNameOrType() && !(first - 2).is(")", "]");
}

// `MACRO x;` looks like a declaration, but may be a use of an x that has a value.
bool isSurelyNew(const Variable& variable, Cursor first) {
    if (!first.file->macros.contains(first.text())) return true;
    for (const Variable& outer : variable.declared.visibleVariables()) {
        if (outer.name == variable.name) return false;
    }
    return true;
}

std::string unsetValueFor(const Variable& variable) {
    return fmt::format("nqlabUnset<decltype({0})>(\"{0}\")", variable.name);
}

struct CheckWriter {
    Splices splices;
    std::set<const Variable*> indexed;
    // A number or a character other than 0 that a variable, or an element, is compared with.
    std::map<const Variable*, std::string_view> compared;

    std::string write(const ParsedFile& code) {
        for (Cursor at = code[0]; at.exists(); ++at) {
            // A failed assert quotes its condition, which must stay as the student wrote it.
            if (at.is("assert")) at = (at + 1).closing();
            const Cursor last = at.operandEnd();
            checkOperand(at, last);
            const Cursor value = last + 2;
            if (value.exists() && value.follows("==", "!=") && !value.is("0") &&
                (value.token().kind == Token::Kind::number || value.text().starts_with("'")))
                compared.emplace(at.variable(), value.text());
        }
        // What follows a declaration comes before anything that starts the next statement.
        const Splices ofOperands = std::exchange(splices, {});
        for (const Variable& variable : code.variables) {
            if (variable.site != Variable::Site::local || variable.isStatic) continue;
            checkOwnValue(variable);
            checkLocal(variable);
        }
        splices.insert(splices.end(), ofOperands.begin(), ofOperands.end());
        return spliced(code.text, splices);
    }

    // Checks each index of an operand such as a[i].b[j], and each call that needs an element.
    void checkOperand(Cursor first, Cursor last) {
        constexpr std::size_t longestOperand = 1000;
        if (last > first + longestOperand || !Span{first, last}.has("[", ".")) return;
        const Variable* root = first.variable();
        const bool isDeclarator =
            (root != nullptr && root->declared == first) || (first - 1).isNameOrType();
        if (isDeclarator || first.is("operator")) return;
        // No template can take an array whose size is chosen at run time, as a local one's may be.
        int dimensions =
            root != nullptr && root->site == Variable::Site::local ? root->dimensions : 0;
        if (dimensions > 0 && root->declared.function() != first.function()) return;

        std::string openings;
        std::string array(first.text());
        for (Cursor at = first + 1; at <= last; at = at.closing() + 1) {
            const Cursor close = at.closing();
            const Span container{first, at - 1};
            const bool isIndex = at.is("[") && !at.precedes("]", "{") &&
                                 !(close == last && isAddressTaken(first, last));
            if (isIndex && dimensions-- > 0) {
                openings.insert(0, fmt::format("(*(__typeof__(&*{}))nqlabElement(", array));
                splices.push_back(
                    at.replacedBy(fmt::format(", sizeof {0}, sizeof *{0}, (long)(", array)));
                splices.push_back(close.replacedBy("), " + literalOf(container) + "))"));
                array.insert(0, "*");
            } else if (isIndex) {
                openings.insert(0, "nqlabAt(");
                splices.push_back(at.replacedBy(", ("));
                splices.push_back(close.replacedBy("), " + literalOf(container) + ")"));
            } else if (at.is(".") && (at + 2).is("(") &&
                       at.precedes("front", "back", "top", "pop", "pop_front", "pop_back")) {
                openings.insert(0, "nqlabNotEmpty(");
                splices.push_back(at.replacedBy(", " + literalOf(container) + ")."));
            }
            if (!isIndex) dimensions = 0;
        }
        if (openings.empty()) return;
        splices.push_back(first.before(" " + openings));
        indexed.insert(root);
    }

    // As in `int row = row + 1;`, where the second row is the new one.
    void checkOwnValue(const Variable& variable) {
        const Cursor name = variable.declared;
        if (!isOneOf(variable.type, {"int", "bool"}) || variable.isIndirect || !name.precedes("="))
            return;
        for (const Cursor at : Span{name + 2, name.find(variable.scopeEnd, ",", ";", ")") - 1}) {
            if (at.is(variable.name) && at.variable() == &variable && !at.follows("::", "&"))
                splices.push_back(at.replacedBy(unsetValueFor(variable)));
        }
    }

    void checkLocal(const Variable& variable) {
        const Cursor name = variable.declared;
        const bool isIndexed = indexed.contains(&variable) && !variable.isIndirect;
        if (variable.hasValue && !isIndexed) return;
        const std::vector<const Statement*> nest = name.statements();
        if (nest.size() < 2 || name.function()->isConstexpr) return;
        const Statement& statement = *nest.back();
        const bool isUnset = !variable.hasValue && isSurelyNew(variable, statement.first);
        if (statement.kind == Statement::Kind::loop && isUnset && variable.dimensions == 0)
            splices.push_back(name.after(" = " + unsetValueFor(variable)));
        if (statement.kind != Statement::Kind::declaration ||
            nest.end()[-2]->kind != Statement::Kind::block)
            return;

        const std::string address =
            fmt::format("__builtin_addressof({:*<{}}{})", "", variable.dimensions, variable.name);
        std::string calls;
        // A later part of the same declaration may have set it.
        if (isUnset && !Span{name + 1, statement.last}.has(variable.name))
            calls += fmt::format(" nqlabFill({0}, sizeof {1}, \"{1}\", {2});", address,
                                 variable.name, compared.emplace(&variable, "1").first->second);
        if (isIndexed)
            calls += fmt::format(" nqlabForgetSpares((const void*){}, sizeof {});", address,
                                 variable.name);
        splices.push_back(statement.last.after(calls));
    }
};

}  // namespace

std::optional<Submission> checkedCopy(const Submission& submission) {
    const StudentCode code(submission);
    Submission copy = submission;
    bool differs = false;
    const auto check = [&differs](const ParsedFile& file) {
        std::string text = CheckWriter().write(file);
        differs = differs || text != file.text;
        return text;
    };
    copy.source = check(code.source);
    copy.header = check(code.header);
    for (ExtraFile& file : copy.extraFiles)
        file.text = check({file.name, file.text, code.header.macros});
    return differs ? std::optional(std::move(copy)) : std::nullopt;
}

}  // namespace nqlab
