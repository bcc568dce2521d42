#include <gtest/gtest.h>

#include "engine/base/text.hpp"
#include "engine/syntax/parsed_file.hpp"

namespace {

using namespace nqlab;

constexpr std::string_view parsingSample = R"(int tries = 0;
bool NQueens::placeQueen(int row) {
    for (int col = 0; col < 8; col++) {
        Location loc(row, col);
        if (locationIsOK(loc)) addQueen(loc);
        else { bool row = false; mark(row); }
    }
    return finish();
}
)";

Cursor firstOf(const ParsedFile& code, std::string_view text) {
    Cursor at = code[0];
    while (at.exists() && !at.is(text)) ++at;
    return at;
}

TEST(Cursor, LooksAtItsNeighboursEvenPastTheEnds) {
    const ParsedFile code("a.cpp", "f(a, g(b, c), d)");
    EXPECT_TRUE(code[1].is("[", "(") && code[1].follows("f") && code[1].precedes("a"));
    EXPECT_FALSE(code[0].follows("f", ")") || code.all().last.precedes("f", ")"));
    EXPECT_EQ(firstOf(code, "g").find(code.all().last, ",").index, 10U);
    EXPECT_EQ(firstOf(code, "g").operandEnd().index, 9U);
}

TEST(Span, IsEmptyIfItEndsBeforeItStarts) {
    const ParsedFile code("a.cpp", "a b c");
    EXPECT_EQ(code.all().size(), 3U);
    EXPECT_FALSE((Span{code[2], code[0]}.has("a", "b", "c")));
    EXPECT_EQ(ParsedFile("a.cpp", "").all().size(), 0U);
}

TEST(ParsedFile, AFileMayEndInTheNameOfAnOperator) {
    for (const char* text : {"bool operator", "bool operator <", "bool operator [ ]"})
        EXPECT_TRUE(ParsedFile("a.cpp", text).functions.empty()) << text;
}

TEST(ParsedFile, NestsStatements) {
    using Kind = Statement::Kind;
    const ParsedFile code("nqueens.cpp", parsingSample);
    std::vector<Kind> kinds;
    for (const Statement* statement : firstOf(code, "addQueen").statements())
        kinds.push_back(statement->kind);
    EXPECT_EQ(kinds,
              (std::vector{Kind::block, Kind::loop, Kind::block, Kind::branch, Kind::simple}));

    const Statement& branch = *firstOf(code, "locationIsOK").statements().back();
    EXPECT_EQ((Span{branch.open, branch.close}.text()), "(locationIsOK(loc))");
    EXPECT_EQ(branch.parts.size(), 2U);
    EXPECT_EQ(firstOf(code, "Location").statements().back()->kind, Kind::declaration);
}

TEST(ParsedFile, KnowsTheFunctionOnEachLine) {
    const ParsedFile code("nqueens.cpp", parsingSample);
    EXPECT_EQ(code.functionOn(1), "");
    EXPECT_EQ(code.functionOn(5), "placeQueen");
}

TEST(ParsedFile, EveryStatementOfAFileCutShortLiesWithinIt) {
    for (std::size_t length = 0; length < parsingSample.size(); length++) {
        const ParsedFile code("nqueens.cpp", parsingSample.substr(0, length));
        for (const Cursor at : code.all()) {
            for (const Statement* statement : at.statements())
                EXPECT_LT(statement->last.index, code.tokens.size()) << length;
        }
        EXPECT_EQ(code.all().end().text(), "");
    }
}

TEST(Variables, AreVisibleInTheirScopeUnlessHidden) {
    const ParsedFile code("nqueens.cpp", parsingSample);
    const auto visibleAtWord = [&](std::string_view word) {
        std::string names;
        for (const Variable& variable : firstOf(code, word).visibleVariables())
            names.append(variable.type).append(" ").append(variable.name).append("; ");
        return names;
    };
    EXPECT_EQ(visibleAtWord("addQueen"), "Location loc; int col; int row; int tries; ");
    EXPECT_EQ(visibleAtWord("mark"), "bool row; Location loc; int col; int tries; ");
    EXPECT_EQ(visibleAtWord("finish"), "int row; int tries; ");
}

std::string namesIn(const std::string& text, Variable::Site site) {
    const ParsedFile code("a.cpp", text);
    std::vector<std::string> names;
    for (const Variable& variable : code.variables) {
        if (variable.site == site) names.emplace_back(variable.name);
    }
    return join(names, " ");
}

TEST(Variables, AreFoundInStatementsAndConditions) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"int a = f(x, y), *b, c[2] = {1, 2}", "a b c"},
        {"const std::vector<std::vector<int>>& table = t", "table"},
        {"static unsigned long long n", "n"},
        {"Location loc(row, col)", "loc"},
        {"auto& [r, c] = pair", "r c"},
        {"auto p = std::pair<int, Location>(1, l)", "p"},
        {"if (const auto* queen = f()) g()", "queen"},
        {"i = 0, j = 1", ""},
        {"std::swap<int>(a, b)", ""},
        {"using Row = int", ""},
        {"if (a && f(b)) g(); if (a * b) g(); if (a < b && c > d) g(); if (v[i] == 0) g()", ""}};
    for (const auto& [text, names] : cases)
        EXPECT_EQ(namesIn("void f() { " + text + "; }", Variable::Site::local), names) << text;
}

TEST(Variables, LeaveOutParametersWithNoName) {
    EXPECT_EQ(namesIn("void f([[maybe_unused]] int row, const Location&, std::size_t, "
                      "Location loc = {0, 0}, int c[]) {}",
                      Variable::Site::parameter),
              "row loc c");
}

TEST(Variables, AreToldApartByWhereTheyStand) {
    const std::string text =
        "#include <set>\nusing namespace std; struct P { int r; }; int f(int);"
        "int a, b[2] = {1, 2}; void g() { int local; } static bool c;";
    EXPECT_EQ(namesIn(text, Variable::Site::global), "a b c");
    EXPECT_EQ(namesIn(text, Variable::Site::member), "r");
}

TEST(Functions, AreFoundHoweverTheyAreWritten) {
    for (const char* text :
         {"bool NQueens::placeQueen(int row) { return true; }",
          "auto NQueens::placeQueen(int) -> bool { return true; }",
          "inline bool\nNQueens :: placeQueen(const int row) noexcept { return 1; }",
          "bool NQueens::placeQueen(int row) { if constexpr (true) { return true; } }",
          "class NQueens { public: bool placeQueen(int row) { return true; } };"}) {
        const ParsedFile code("a.cpp", text);
        ASSERT_EQ(code.functions.size(), 1U) << text;
        EXPECT_EQ(code.functions[0].owner + "::" + code.functions[0].name, "NQueens::placeQueen");
        EXPECT_FALSE(code.functions[0].body.parts.empty()) << text;
    }
}

TEST(Directives, HideTheCodeThatIsNotCompiled) {
    const ParsedFile code("a.cpp",
                          "#define ON\n#ifdef OFF\na {\n#else\nb\n#endif\n#if 0\nc\n#elif "
                          "defined(ON)\nd\n#endif\n#ifndef ON\ne\n#endif\n");
    EXPECT_EQ(code.all().text(), "b d");
}

}  // namespace
