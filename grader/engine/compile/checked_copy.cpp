#include "engine/compile/checked_copy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {
namespace {

class CheckWriter {
public:
    explicit CheckWriter(const ParsedFile& code) : code(code) {}

    std::string write() {
        for (std::size_t at = 0; at < code.tokens.size(); at++) {
            // A failed assert quotes its condition, which must stay as the student wrote it.
            if (code.at(at) == "assert") at = code.closing(at + 1);
            checkOperand(at);
            noteComparison(at);
        }
        // What follows a declaration comes before anything that starts the next statement.
        std::vector<Splice> ofOperands = std::exchange(splices, {});
        for (const Variable& variable : code.variables) {
            if (variable.site != Variable::Site::local || variable.isStatic) continue;
            checkOwnValue(variable);
            checkLocal(variable);
        }
        splices.insert(splices.end(), ofOperands.begin(), ofOperands.end());
        return spliced(code.text, splices);
    }

private:
    // Some tokens as a string literal.
    [[nodiscard]] std::string quoted(std::size_t first, std::size_t last) const {
        const std::string text = last < first + 20 ? code.textOf(first, last) : "\"";
        return fmt::format("\"{}\"",
                           text.find_first_of("\"\\") == std::string::npos ? text : code.at(first));
    }

    // The & of &a[n] reads nothing, and may point just past the end.
    [[nodiscard]] bool isAddressOf(std::size_t first, std::size_t last) const {
        while (code.at(first - 1) == "(" && code.at(++last) == ")") first--;
        const bool isBinary = code.isWord(first - 2) ? !precedesExpression(code.at(first - 2))
                                                     : isOneOf(code.at(first - 2), {")", "]"});
        return code.at(first - 1) == "&" && !isBinary;
    }

    // Checks each index of an operand such as a[i].b[j], and each call that needs an element.
    void checkOperand(std::size_t first) {
        const std::size_t last = code.operandEnd(first);
        constexpr std::size_t longestOperand = 1000;
        if (last + 1 <= first + 1 || last > first + longestOperand ||
            !code.has(first, last, {"[", "."}))
            return;
        const Variable* root = code.variableAt(first);
        const bool isDeclarator =
            (root != nullptr && root->declared == first) ||
            (code.isWord(first - 1) && !precedesExpression(code.at(first - 1)));
        if (isDeclarator || code.at(first) == "operator") return;
        // No template can take an array whose size is chosen at run time, as a local one's may be.
        int dimensions =
            root != nullptr && root->site == Variable::Site::local ? root->dimensions : 0;
        if (dimensions > 0 && code.functionAt(root->declared) != code.functionAt(first)) return;

        std::string openings;
        std::string array(code.at(first));
        for (std::size_t at = first + 1; at <= last; at = code.closing(at) + 1) {
            const std::size_t close = code.closing(at);
            const bool isIndex = code.at(at) == "[" && !isOneOf(code.at(at + 1), {"]", "{"}) &&
                                 !(close == last && isAddressOf(first, last));
            if (isIndex && dimensions-- > 0) {
                openings.insert(0, fmt::format("(*(__typeof__(&*{}))nqlabElement(", array));
                splices.push_back(code.replacing(
                    at, at, fmt::format(", sizeof {0}, sizeof *{0}, (long)(", array)));
                splices.push_back(
                    code.replacing(close, close, "), " + quoted(first, at - 1) + "))"));
                array.insert(0, "*");
            } else if (isIndex) {
                openings.insert(0, "nqlabAt(");
                splices.push_back(code.replacing(at, at, ", ("));
                splices.push_back(
                    code.replacing(close, close, "), " + quoted(first, at - 1) + ")"));
            } else if (code.at(at) == "." && code.at(at + 2) == "(" &&
                       isOneOf(code.at(at + 1),
                               {"front", "back", "top", "pop", "pop_front", "pop_back"})) {
                openings.insert(0, "nqlabNotEmpty(");
                splices.push_back(code.replacing(at, at, ", " + quoted(first, at - 1) + ")."));
            }
            if (!isIndex) dimensions = 0;
        }
        if (openings.empty()) return;
        splices.push_back(code.before(first, " " + openings));
        indexed.insert(root);
    }

    // `MACRO x;` looks like a declaration, but may be a use of an x that has a value.
    [[nodiscard]] bool isSurelyNew(const Variable& variable, const Statement& statement) const {
        if (!code.macros.contains(code.at(statement.first))) return true;
        const std::vector<Variable> outer = code.visibleAt(variable.declared);
        return std::none_of(outer.begin(), outer.end(),
                            [&](const Variable& each) { return each.name == variable.name; });
    }

    // Notes a number or a character other than 0 that a variable, or an element, is compared with.
    void noteComparison(std::size_t first) {
        const std::size_t value = code.operandEnd(first) + 2;
        if (value >= code.tokens.size() || !isOneOf(code.at(value - 1), {"==", "!="})) return;
        const Token& token = code.tokens[value];
        if ((token.kind == Token::Kind::number && token.text != "0") || token.text.starts_with("'"))
            compared.emplace(code.variableAt(first), token.text);
    }

    // As in `int row = row + 1;`, where the second row is the new one.
    void checkOwnValue(const Variable& variable) {
        if (!isOneOf(variable.type, {"int", "bool"}) || variable.isIndirect ||
            code.at(variable.declared + 1) != "=")
            return;
        const std::size_t end = code.find(variable.declared, variable.scopeEnd, {",", ";", ")"});
        for (std::size_t at = variable.declared + 2; at < end; at++) {
            if (code.at(at) == variable.name && code.variableAt(at) == &variable &&
                !isOneOf(code.at(at - 1), {"::", "&"}))
                splices.push_back(code.replacing(at, at, unsetValueFor(variable)));
        }
    }

    static std::string unsetValueFor(const Variable& variable) {
        return fmt::format("nqlabUnset<decltype({0})>(\"{0}\")", variable.name);
    }

    void checkLocal(const Variable& variable) {
        const bool isIndexed = indexed.contains(&variable) && !variable.isIndirect;
        if (variable.hasValue && !isIndexed) return;
        const std::vector<const Statement*> nest = code.around(variable.declared);
        if (nest.size() < 2 || code.functionAt(variable.declared)->isConstexpr) return;
        const Statement& statement = *nest.back();
        const bool isUnset = !variable.hasValue && isSurelyNew(variable, statement);
        if (statement.kind == Statement::Kind::loop && isUnset && variable.dimensions == 0)
            splices.push_back(code.after(variable.declared, " = " + unsetValueFor(variable)));
        if (statement.kind != Statement::Kind::declaration ||
            nest.end()[-2]->kind != Statement::Kind::block)
            return;

        const std::string first = fmt::format(
            "__builtin_addressof({}{})",
            std::string(static_cast<std::size_t>(variable.dimensions), '*'), variable.name);
        std::string calls;
        // A later part of the same declaration may have set it.
        if (isUnset && !code.has(variable.declared + 1, statement.last, {variable.name}))
            calls += fmt::format(" nqlabFill({0}, sizeof {1}, \"{1}\", {2});", first, variable.name,
                                 compared.emplace(&variable, "1").first->second);
        if (isIndexed)
            calls += fmt::format(" nqlabForgetSpares((const void*){}, sizeof {});", first,
                                 variable.name);
        splices.push_back(code.after(statement.last, calls));
    }

    const ParsedFile& code;
    std::vector<Splice> splices;
    std::set<const Variable*> indexed;
    std::map<const Variable*, std::string_view> compared;
};

}  // namespace

std::optional<Submission> checkedCopy(const Submission& submission) {
    const StudentCode code(submission);
    Submission copy = submission;
    bool differs = false;
    const auto check = [&differs](const ParsedFile& file) {
        std::string text = CheckWriter(file).write();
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
