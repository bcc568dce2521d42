#include "engine/syntax/test_file.hpp"

#include "engine/base/algorithms.hpp"

namespace nqlab {
namespace {

bool isInNamedNamespace(Cursor head) {
    for (const Cursor at : Span{(*head.file)[0], head}) {
        if (at.is("{") && (at - 2).is("namespace", "::") && at.closing() > head) return true;
    }
    return false;
}

bool isFreeFunction(const ParsedFunction& function) {
    return function.owner.empty() && !function.isLambda && !function.isQualified &&
           function.first != function.head && !function.first.is("template", "using", "typedef") &&
           !isInNamedNamespace(function.head);
}

// `std::vector<int> ones(size, 1);` looks like a prototype, but its brackets hold values.
bool makesAVariable(const ParsedFunction& prototype) {
    const Cursor argument = prototype.head + 2;
    return argument.variable() != nullptr || argument.operandEnd().is(")");
}

// Makes a prototype static, and puts its definition after it, on the same line.
void addForwarding(const ParsedFunction& wanted, Splices& splices) {
    Cursor type = wanted.first;
    while (type.is("[", "extern", "\"C\"") && type.closing() < wanted.head) {
        splices.push_back(Span{type, type.closing()}.replacedBy(""));
        type = type.closing() + 1;
    }
    splices.push_back(type.before("/* NOLINT(*-parameter-name) */ static "));
    splices.push_back((wanted.signatureEnd + 1)
                          .after(" NQLAB_FORWARD(" + std::to_string(wanted.head.index) + ", " +
                                 wanted.name + ", " + Span{type, wanted.signatureEnd}.text() +
                                 ")"));
}

}  // namespace

std::set<std::string> suitesIn(const ParsedFile& test) {
    std::set<std::string> suites;
    for (const Cursor at : test.all()) {
        const std::string_view name = (at + 2).text();
        if (at.is("TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P") && at.precedes("(") &&
            !name.starts_with("DISABLED_"))
            suites.emplace(name);
    }
    return suites;
}

std::vector<ParsedFunction> wantedBy(const ParsedFile& test) {
    std::vector<ParsedFunction> wanted;
    for (const ParsedFunction& prototype : test.prototypes) {
        const auto definesIt = [&](const ParsedFunction& function) {
            return function.name == prototype.name && function.owner.empty();
        };
        if (isFreeFunction(prototype) && !makesAVariable(prototype) &&
            !anyOf(test.functions, definesIt))
            wanted.push_back(prototype);
    }
    return wanted;
}

std::string linkedCopyOf(const ParsedFile& test, const std::vector<std::string>& calls) {
    std::string members;
    for (const std::string& call : calls) members += " NQLAB_MEMBER(" + call + ")";
    Splices splices;
    for (const ParsedFunction& wanted : wantedBy(test)) addForwarding(wanted, splices);
    return "#define NQLAB_ADDED_MEMBERS" + members +
           "\n#include \"nqueens.hpp\"\n#define main nqlabUnusedTestMain\n#line 1 \"" + test.name +
           "\"\n" + spliced(test.text, splices) + "\n";
}

const ParsedFunction* misnamed(const ParsedFile& code, const std::string& name,
                               const std::vector<std::string>& wanted) {
    const ParsedFunction* found = nullptr;
    for (const ParsedFunction& function : code.functions) {
        if (function.name == name && function.owner.empty()) return nullptr;
        const bool isMisspelt = function.owner.empty() && !among(wanted, function.name) &&
                                editDistance(function.name, name) <= name.size() / 6;
        if (isMisspelt || (function.name == name && function.isQualified)) found = &function;
    }
    return found;
}

std::string offersOf(const ParsedFile& code, const std::vector<std::string>& names) {
    std::string offers;
    for (const ParsedFunction& function : code.functions) {
        const Span parameters{function.head + 1, function.close};
        if (among(names, function.name) && isFreeFunction(function) && !parameters.has("auto"))
            offers += "NQLAB_OFFER(" + function.name + ", " + parameters.text() + ")\n";
    }
    return offers;
}

}  // namespace nqlab
