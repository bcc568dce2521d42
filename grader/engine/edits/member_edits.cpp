// Edits for a function whose definition, declaration and use do not agree.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// "bool f(int a) const", with no class.
std::string signatureOf(const ParsedFunction& function) {
    Splices splices;
    if (function.isQualified && function.head >= function.first + 2)
        splices.push_back(Span{function.head - 2, function.head - 1}.replacedBy(" "));
    return Span{function.first, function.signatureEnd}.text(splices);
}

// The words that tell overloads apart: no parameter's name, and no [[attribute]].
std::vector<std::string_view> typesOf(const ParsedFunction& function) {
    std::vector<std::string_view> words;
    for (Cursor at = function.head; at < function.close; ++at) {
        if (at.is("["))
            at = at.closing();
        else if (at.variable() == nullptr)
            words.push_back(at.text());
    }
    return words;
}

// Offers an edit that also adds declarations at the end of the lab's class.
void declareInClass(Likelihood likelihood, Cursor blamed, const Splices& splices,
                    const std::string& declarations, const std::string& cause,
                    const SyntaxEditor& editor) {
    for (const ParsedClass& each : editor.error.files.header.classes) {
        if (each.name != studentClass) continue;
        editor.offer(likelihood, blamed, splices, cause).header = {
            each.close.before("public: " + declarations)};
        return;
    }
}

// Compares one function that the source defines with what the class declares.
struct MemberEditor : SyntaxEditor {
    const ParsedFunction& function;
    const ParsedFile& source = error.files.source;
    Cursor head = function.head;
    std::string name = function.shownName();
    Splice addConst = function.close.after(" const");
    bool isAtError =
        error.at.file == &source && Span{function.first, function.signatureEnd}.holds(error.at);

    // Returns true if it is a member that the class does not declare.
    bool editAll() {
        if (isAtError && error.says("redefinition")) dropShorterTwin();
        const ParsedFunction* declared = declaration();
        // The other two are a mistyped ::, which another edit mends.
        if (!head.follows("::", ":", ".")) {
            if (function.owner.empty()) editFree(declared);
        } else if (declared != nullptr && !(isAtError && hasTwin())) {
            editMember(*declared);
        } else if (function.owner == studentClass) {
            declare({}, name + " is not declared in the class, in nqueens.hpp.");
            return true;
        }
        return false;
    }

    const ParsedFunction* declaration() {
        for (const ParsedFunction& each : error.files.header.prototypes) {
            if (each.name == function.name) return &each;
        }
        return nullptr;
    }

    // Is another member of the same name defined too?
    bool hasTwin() {
        for (const ParsedFunction& other : source.functions) {
            if (&other != &function && other.isQualified && other.name == function.name)
                return true;
        }
        return false;
    }

    bool isCalledOnErrorLine() { return !isAtError && error.line().has(function.name); }

    // Of two definitions, the shorter is likelier to be the skeleton's.
    void dropShorterTwin() {
        const ParsedFunction* shortest = &function;
        for (const ParsedFunction& other : source.functions) {
            const bool isTwin = other.name == function.name && other.owner == function.owner &&
                                typesOf(other) == typesOf(function);
            if (isTwin && other.body.size() < shortest->body.size()) shortest = &other;
        }
        offer(veryLikely, shortest->head,
              {Span{shortest->first, shortest->body.last}.replacedBy("")},
              name + " is defined here and in another place. Keep only one of the two.");
    }

    // Offers to declare the function in the class, once as it is and once as const, since only a
    // const function can be called from a const one.
    void declare(Splices splices, const std::string& cause) {
        declareInClass(possible, head, splices, signatureOf(function) + "; ", cause, *this);
        if (function.isConst) return;
        splices.push_back(addConst);
        declareInClass(possible, head, splices, signatureOf(function) + " const; ", cause, *this);
    }

    void editFree(const ParsedFunction* declared) {
        if (declared != nullptr && !declared->owner.empty() && !hasTwin()) {
            const Span qualified{head.follows(studentClass) ? head - 1 : head, head};
            Splices splices = {qualified.replacedBy("NQueens::" + function.name)};
            if (declared->isConst && !function.isConst) splices.push_back(addConst);
            offer(veryLikely, head, splices,
                  name +
                      " needs NQueens:: before its name. Without that it is not part of "
                      "the class, and cannot use what the class has.");
        } else if (error.at.file == &source && error.at < head && isCalledOnErrorLine()) {
            const ParsedFunction* caller = error.at.outermostFunction();
            const Cursor above = caller == nullptr ? source[0] : caller->first;
            offer(veryLikely, error.at, {above.before(signatureOf(function) + "; ")},
                  name +
                      " is used above the place where it is written. Move it up, or "
                      "declare it first.");
        } else if (error.at.file == &source && head < error.at && error.at < function.body.last &&
                   declared == nullptr) {
            declare({head.before("NQueens::")},
                    name +
                        " is not part of the class, so it cannot use what the class has. Put "
                        "NQueens:: before its name, and declare it in nqueens.hpp.");
        }
    }

    void editMember(const ParsedFunction& declared) {
        if (isAtError && function.isConst != declared.isConst)
            offer(veryLikely, head,
                  {function.isConst ? (function.close + 1).replacedBy("") : addConst},
                  name +
                      " must be const in both places or in neither: compare it with "
                      "nqueens.hpp.");
        if (isAtError &&
            error.says("no declaration matches", "does not match any", "differs from")) {
            Edit& edit = offer(likely, head, {},
                               name +
                                   " does not match its declaration in nqueens.hpp. Compare their "
                                   "parameters, and their const.");
            edit.header = {
                Span{declared.first, declared.signatureEnd}.replacedBy(signatureOf(function))};
        } else if (!function.isConst && error.says("const") && isCalledOnErrorLine()) {
            Edit& edit =
                offer(veryLikely, head, {addConst},
                      name +
                          " is called from a const function, so it must be const too, here "
                          "and in nqueens.hpp.");
            edit.header = {declared.close.after(" const")};
        }
    }
};

}  // namespace

void addMemberEdits(const SyntaxEditor& editor) {
    Cursor firstUndeclared;
    std::vector<std::string> names;
    std::string declarations;
    for (const ParsedFunction& function : editor.error.files.source.functions) {
        if (function.isLambda || !MemberEditor{editor, function}.editAll()) continue;
        if (names.empty()) firstUndeclared = function.head;
        names.push_back(function.shownName());
        declarations += signatureOf(function) + "; ";
    }
    // A header that was left behind is one slip, however many functions it declared.
    if (names.size() > 1)
        declareInClass(likely, firstUndeclared, {}, declarations,
                       joinWithAnd(names, 4) + " are not declared in the class, in nqueens.hpp.",
                       editor);
}

}  // namespace nqlab
