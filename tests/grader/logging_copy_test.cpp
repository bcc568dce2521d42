#include "core/debugger/logging_copy.hpp"

#include <gtest/gtest.h>

#include "core/base/text.hpp"
#include "core/debugger/declarations.hpp"

namespace nqlab {
namespace {

std::string namesIn(const std::string& text, DeclarationSite site) {
    const ParsedFile code("a.cpp", text);
    std::vector<std::string> names;
    for (const std::size_t name : declaredNames(code, 0, code.tokens.size(), site))
        names.emplace_back(code.at(name));
    return join(names, " ");
}

TEST(Declarations, OfAStatement) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"int a = f(x, y), *b, c[2] = {1, 2}", "a b c"},
        {"const std::vector<std::vector<int>>& table = t", "table"},
        {"static unsigned long long n", "n"},
        {"Location loc(row, col)", "loc"},
        {"auto& [r, c] = pair", "r c"},
        {"auto p = std::pair<int, Location>(1, l)", "p"},
        {"i = 0, j = 1", ""},
        {"std::swap<int>(a, b)", ""},
        {"using Row = int", ""}};
    for (const auto& [text, names] : cases)
        EXPECT_EQ(namesIn(text, DeclarationSite::statement), names) << text;
}

TEST(Declarations, OfParametersLeaveOutThoseWithNoName) {
    EXPECT_EQ(namesIn("[[maybe_unused]] int row, const Location&, std::size_t, Location loc = {0, "
                      "0}, int c[]",
                      DeclarationSite::parameters),
              "row loc c");
}

TEST(Declarations, OfAConditionNeedAValue) {
    EXPECT_EQ(namesIn("const auto* queen = f()", DeclarationSite::condition), "queen");
    for (const char* text : {"a && f(b)", "a * b", "a < b && c > d", "v[i] == 0"})
        EXPECT_EQ(namesIn(text, DeclarationSite::condition), "") << text;
}

TEST(Declarations, OfGlobalsLeaveOutMembersConstantsAndFunctions) {
    const ParsedFile code(
        "a.cpp",
        "#include <set>\nusing namespace std; struct P { int r; }; const int n = 8; int f(int);"
        "int a, b[2] = {1, 2}; void g() { int local; } static bool c;");
    std::string names;
    for (const std::size_t name : globalNames(code)) names += code.at(name);
    EXPECT_EQ(names, "abc");
}

TEST(LoggingCopy, IsRefusedIfAFunctionCannotBeSplitIntoStatements) {
    EXPECT_TRUE(loggingCopy({"void f() { g(); }", ""}));
    EXPECT_FALSE(loggingCopy({"void f() { g(); } void g() { STEP }", ""}));
}

}  // namespace
}  // namespace nqlab
