#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/edits/syntax_edits.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// Compares each function that the source defines with what the class declares.
class MemberEditor {
public:
    MemberEditor(const CompileError& error, std::vector<Edit>& edits)
        : error(error), source(error.files.source), header(error.files.header), edits(edits) {}

    void editAll() {
        std::vector<const ParsedFunction*> undeclared;
        for (const ParsedFunction& function : source.functions) {
            if (function.isLambda) continue;
            if (isAtError(function) && contains(error.message, "redefinition")) dropTwin(function);
            const ParsedFunction* declared = declarationOf(function.name);
            // The other two are a mistyped ::, which another edit mends.
            if (!isOneOf(source.at(function.head - 1), {"::", ":", "."})) {
                if (function.owner.empty()) editFree(function, declared);
            } else if (declared != nullptr && !(isAtError(function) && hasTwin(function))) {
                editMember(function, *declared);
            } else if (function.owner == studentClass) {
                declare(demoted(editOf(EditKind::undeclaredMembers, function, {}), 1), function);
                undeclared.push_back(&function);
            }
        }
        if (undeclared.size() > 1) declareAll(undeclared);
    }

private:
    static std::string nameOf(const ParsedFunction& function) {
        return shorten(printableLine(function.name), 60);
    }

    [[nodiscard]] Edit editOf(EditKind kind, const ParsedFunction& function,
                              std::vector<Splice> splices) const {
        return makeEdit(kind, source, function.head, std::move(splices), {nameOf(function), "is"});
    }

    [[nodiscard]] const ParsedFunction* declarationOf(const std::string& name) const {
        for (const ParsedFunction& each : header.prototypes) {
            if (each.name == name) return &each;
        }
        return nullptr;
    }

    // Is another member of the same name defined too?
    [[nodiscard]] bool hasTwin(const ParsedFunction& function) const {
        return std::any_of(
            source.functions.begin(), source.functions.end(), [&](const ParsedFunction& other) {
                return &other != &function && other.isQualified && other.name == function.name;
            });
    }

    // The words that tell overloads apart: no parameter's name, and no [[attribute]].
    [[nodiscard]] std::vector<std::string_view> typesOf(const ParsedFunction& function) const {
        std::vector<std::string_view> words;
        for (std::size_t at = function.head; at < function.close; at++) {
            if (source.at(at) == "[")
                at = source.closing(at);
            else if (source.variableAt(at) == nullptr)
                words.push_back(source.at(at));
        }
        return words;
    }

    // Of two definitions, the shorter is likelier to be the skeleton's.
    void dropTwin(const ParsedFunction& function) {
        const auto length = [](const ParsedFunction& each) {
            return each.body.last - each.body.first;
        };
        const ParsedFunction* shortest = &function;
        for (const ParsedFunction& other : source.functions) {
            const bool isTwin = other.name == function.name && other.owner == function.owner &&
                                typesOf(other) == typesOf(function);
            if (isTwin && length(other) < length(*shortest)) shortest = &other;
        }
        edits.push_back(editOf(EditKind::definedTwice, *shortest,
                               {source.replacing(shortest->first, shortest->body.last, "")}));
    }

    [[nodiscard]] bool isAtError(const ParsedFunction& function) const {
        return &error.code == &source && function.first <= error.token &&
               error.token <= function.signatureEnd;
    }

    [[nodiscard]] bool isCalledOnErrorLine(const ParsedFunction& function) const {
        const auto [first, last] = error.line();
        return !isAtError(function) && error.code.has(first, last, {function.name});
    }

    // "bool f(int a) const", with no class.
    [[nodiscard]] std::string signatureOf(const ParsedFunction& function) const {
        std::vector<Splice> splices;
        if (function.isQualified && function.head >= function.first + 2)
            splices.push_back(source.replacing(function.head - 2, function.head - 1, " "));
        return source.textOf(function.first, function.signatureEnd, splices);
    }

    // Adds declarations at the end of the lab's class, and offers the edit.
    void offerWith(Edit edit, const std::string& declarations) {
        for (const ParsedClass& each : header.classes) {
            if (each.name != studentClass) continue;
            edit.header = {header.before(each.close, "public: " + declarations)};
            return edits.push_back(std::move(edit));
        }
    }

    // A header that was left behind is one slip, however many functions it declared.
    void declareAll(const std::vector<const ParsedFunction*>& functions) {
        std::vector<std::string> names;
        std::string declarations;
        for (const ParsedFunction* function : functions) {
            names.push_back(nameOf(*function));
            declarations += signatureOf(*function) + "; ";
        }
        offerWith(makeEdit(EditKind::undeclaredMembers, source, functions.front()->head, {},
                           {joinWithAnd(names, 4), "are"}),
                  declarations);
    }

    // Offers to declare the function in the class, once as it is and once as const, since only a
    // const function can be called from a const one.
    void declare(Edit edit, const ParsedFunction& function) {
        offerWith(edit, signatureOf(function) + "; ");
        if (function.isConst) return;
        edit.source.push_back(source.after(function.close, " const"));
        offerWith(edit, signatureOf(function) + " const; ");
    }

    void editFree(const ParsedFunction& function, const ParsedFunction* declared) {
        const std::string prefix = "NQueens::";
        if (declared != nullptr && !declared->owner.empty() && !hasTwin(function)) {
            const std::size_t first =
                function.head - (source.at(function.head - 1) == studentClass ? 1 : 0);
            Edit edit = editOf(EditKind::missingClassName, function,
                               {source.replacing(first, function.head, prefix + function.name)});
            if (declared->isConst && !function.isConst)
                edit.source.push_back(source.after(function.close, " const"));
            edits.push_back(std::move(edit));
        } else if (&error.code == &source && error.token < function.head &&
                   isCalledOnErrorLine(function)) {
            const ParsedFunction* caller = source.outermostFunctionAt(error.token);
            edits.push_back(makeEdit(EditKind::usedBeforeDefined, source, error.token,
                                     {source.before(caller == nullptr ? 0 : caller->first,
                                                    signatureOf(function) + "; ")},
                                     {nameOf(function)}));
        } else if (&error.code == &source && function.head < error.token &&
                   error.token < function.body.last && declared == nullptr) {
            declare(
                editOf(EditKind::shouldBeMember, function, {source.before(function.head, prefix)}),
                function);
        }
    }

    void editMember(const ParsedFunction& function, const ParsedFunction& declared) {
        if (isAtError(function) && function.isConst != declared.isConst) {
            const Splice splice = function.isConst
                                      ? source.replacing(function.close + 1, function.close + 1, "")
                                      : source.after(function.close, " const");
            edits.push_back(editOf(EditKind::constMismatch, function, {splice}));
        }
        if (isAtError(function) &&
            containsAny(error.message,
                        {"no declaration matches", "does not match any", "differs from"})) {
            Edit edit = editOf(EditKind::signatureMismatch, function, {});
            edit.header = {
                header.replacing(declared.first, declared.signatureEnd, signatureOf(function))};
            edits.push_back(std::move(edit));
        } else if (!function.isConst && contains(error.message, "const") &&
                   isCalledOnErrorLine(function)) {
            Edit edit = editOf(EditKind::calledFromConst, function,
                               {source.after(function.close, " const")});
            edit.header = {header.after(declared.close, " const")};
            edits.push_back(std::move(edit));
        }
    }

    const CompileError& error;
    const ParsedFile& source;
    const ParsedFile& header;
    std::vector<Edit>& edits;
};

}  // namespace

void addMemberEdits(const CompileError& error, std::vector<Edit>& edits) {
    MemberEditor(error, edits).editAll();
}

}  // namespace nqlab
