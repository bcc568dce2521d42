#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/slips/syntax_edits.hpp"

namespace nqlab {
namespace {

// Compares each function that the source defines with what the class declares.
class MemberEditor {
public:
    MemberEditor(const CompileError& error, std::vector<Edit>& edits)
        : error(error),
          source(error.files[0]),
          header(error.files[1]),
          edits(edits),
          definitions(definitionsIn(source.tokens)) {}

    void editAll() {
        std::vector<Definition> undeclared;
        for (const Definition& function : definitions) {
            const std::optional<std::size_t> declared = declarationOf(source.at(function.name));
            if (!isQualified(function)) {
                editFree(function, declared);
            } else if (declared) {
                editMember(function, *declared);
            } else {
                declare(EditKind::undeclaredMember, function, {});
                if (source.at(function.name - 2) == labNames().className)
                    undeclared.push_back(function);
            }
        }
        if (undeclared.size() > 1) declareAll(undeclared);
    }

private:
    [[nodiscard]] std::string nameOf(const Definition& function) const {
        return shorten(printableLine(source.at(function.name)), 60);
    }

    [[nodiscard]] bool isQualified(const Definition& function) const {
        return isOneOf(source.at(function.name - 1), {"::", ":", "."});
    }

    [[nodiscard]] Edit editOf(EditKind kind, const Definition& function,
                              std::vector<Splice> splices) const {
        return makeEdit(kind, source, function.name, std::move(splices), {nameOf(function)});
    }

    // Finds a function in the header, and returns the index of the ) that ends its parameters.
    [[nodiscard]] std::optional<std::size_t> declarationOf(std::string_view name) const {
        for (std::size_t i = 0; i < header.tokens.size(); i++) {
            if (header.at(i) != name || header.at(i + 1) != "(") continue;
            if (const std::size_t end = closingBracket(header.tokens, i + 1);
                end < header.tokens.size())
                return end;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isCalledOnErrorLine(const Definition& function) const {
        const auto [first, last] = error.line();
        for (std::size_t i = first; i <= last; i++) {
            if (error.code.at(i) == source.at(function.name) && i != function.name) return true;
        }
        return false;
    }

    // "bool f(int a) const", with no class.
    [[nodiscard]] std::string signatureOf(const Definition& function) const {
        const std::size_t afterType =
            function.name - (isQualified(function) && function.name > 1 ? 2 : 0);
        std::size_t first = afterType;
        while (first > 0 && !isOneOf(source.at(first - 1), {";", "}"}) &&
               source.tokens[first - 1].kind != Token::Kind::directive)
            first--;
        const std::string_view type = first < afterType ? source.textOf(first, afterType - 1) : "";
        return replaceAll(
            std::string(type) + " " + std::string(source.textOf(function.name, function.open - 1)),
            "\n", " ");
    }

    // The index of the } that ends the class, or 0.
    [[nodiscard]] std::size_t classEnd() const {
        std::size_t end = header.tokens.size();
        while (end > 0 && header.at(end) != "}") end--;
        return end;
    }

    // A header that was left behind is one slip, however many functions it declared.
    void declareAll(const std::vector<Definition>& functions) {
        if (classEnd() == 0) return;
        std::vector<std::string> names;
        std::string declarations = "public: ";
        for (const Definition& function : functions) {
            names.push_back(nameOf(function));
            declarations += signatureOf(function) + "; ";
        }
        Edit edit = makeEdit(EditKind::undeclaredMembers, source, functions.front().name, {},
                             {joinWithAnd(names, 4)});
        edit.header = {header.before(classEnd(), declarations)};
        edits.push_back(std::move(edit));
    }

    // Offers to declare the function in the class, once as it is and once as const, since only a
    // const function can be called from a const one.
    void declare(EditKind kind, const Definition& function, const std::vector<Splice>& more) {
        if (classEnd() == 0) return;
        for (const std::string asConst : {"", " const"}) {
            if (!asConst.empty() && source.at(function.open - 1) == "const") continue;
            Edit edit = editOf(kind, function, more);
            edit.source.push_back(source.after(function.open - 1, asConst));
            edit.header = {
                header.before(classEnd(), "public: " + signatureOf(function) + asConst + "; ")};
            edits.push_back(std::move(edit));
        }
    }

    void editFree(const Definition& function, std::optional<std::size_t> declared) {
        const std::string prefix = labNames().className + "::";
        const auto isTwin = [&](const Definition& other) {
            return isQualified(other) && source.at(other.name) == source.at(function.name);
        };
        if (declared && std::none_of(definitions.begin(), definitions.end(), isTwin)) {
            const std::size_t first =
                function.name - (source.at(function.name - 1) == labNames().className ? 1 : 0);
            Edit edit = editOf(EditKind::missingClassName, function,
                               {source.replacing(first, function.name, prefix + nameOf(function))});
            if (header.at(*declared + 1) == "const" && source.at(function.open - 1) != "const") {
                edit.source.push_back(source.after(function.open - 1, " const"));
            }
            edits.push_back(std::move(edit));
        } else if (&error.code == &source && error.token < function.name &&
                   isCalledOnErrorLine(function)) {
            std::size_t top = 0;
            while (source.tokens[top].kind == Token::Kind::directive) top++;
            edits.push_back(makeEdit(EditKind::usedBeforeDefined, source, error.token,
                                     {source.before(top, signatureOf(function) + "; ")},
                                     {nameOf(function)}));
        } else if (&error.code == &source && function.name < error.token &&
                   error.token < function.close && !declared) {
            declare(EditKind::shouldBeMember, function, {source.before(function.name, prefix)});
        }
    }

    void editMember(const Definition& function, std::size_t declared) {
        const bool isConst = source.at(function.open - 1) == "const";
        const bool shouldBe = header.at(declared + 1) == "const";
        if (isConst != shouldBe) {
            const Splice splice = isConst
                                      ? source.replacing(function.open - 1, function.open - 1, "")
                                      : source.after(function.open - 1, " const");
            edits.push_back(editOf(EditKind::constMismatch, function, {splice}));
        } else if (!isConst && contains(error.message, "const") && isCalledOnErrorLine(function)) {
            Edit edit = editOf(EditKind::calledFromConst, function,
                               {source.after(function.open - 1, " const")});
            edit.header = {header.after(declared, " const")};
            edits.push_back(std::move(edit));
        }
    }

    const CompileError& error;
    const ParsedFile& source;
    const ParsedFile& header;
    std::vector<Edit>& edits;
    std::vector<Definition> definitions;
};

}  // namespace

void addMemberEdits(const CompileError& error, std::vector<Edit>& edits) {
    MemberEditor(error, edits).editAll();
}

}  // namespace nqlab
