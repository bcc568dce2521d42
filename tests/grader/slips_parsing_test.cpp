#include <gtest/gtest.h>

#include "core/slips/parsed_file.hpp"
#include "core/slips/variables.hpp"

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

std::size_t indexOf(const ParsedFile& code, std::string_view text) {
    std::size_t token = 0;
    while (token < code.tokens.size() && code.at(token) != text) token++;
    return token;
}

TEST(ParsedFile, NestsStatements) {
    using Kind = Statement::Kind;
    const ParsedFile code("nqueens.cpp", parsingSample);
    std::vector<Kind> kinds;
    for (const Statement* statement : code.around(indexOf(code, "addQueen")))
        kinds.push_back(statement->kind);
    EXPECT_EQ(kinds,
              (std::vector{Kind::block, Kind::loop, Kind::block, Kind::branch, Kind::simple}));

    const Statement& branch = *code.around(indexOf(code, "locationIsOK")).back();
    EXPECT_EQ(code.textOf(branch.open, branch.close), "(locationIsOK(loc))");
    EXPECT_EQ(branch.parts.size(), 2U);
    EXPECT_EQ(code.around(indexOf(code, "Location")).back()->kind, Kind::declaration);
}

TEST(ParsedFile, KnowsTheFunctionOnEachLine) {
    const ParsedFile code("nqueens.cpp", parsingSample);
    EXPECT_EQ(code.functionOn(1), "");
    EXPECT_EQ(code.functionOn(5), "placeQueen");
}

TEST(ParsedFile, EveryStatementOfAFileCutShortLiesWithinIt) {
    for (std::size_t length = 0; length < parsingSample.size(); length++) {
        const ParsedFile code("nqueens.cpp", parsingSample.substr(0, length));
        for (std::size_t token = 0; token < code.tokens.size(); token++) {
            for (const Statement* statement : code.around(token))
                EXPECT_LT(statement->last, code.tokens.size()) << length;
        }
        EXPECT_EQ(code.at(code.tokens.size()), "");
    }
}

TEST(Variables, AreVisibleInTheirScopeUnlessHidden) {
    const ParsedFile code("nqueens.cpp", parsingSample);
    const auto visibleAtWord = [&](std::string_view word) {
        std::string names;
        for (const Variable& variable : visibleAt(variablesIn(code), indexOf(code, word)))
            names.append(variable.type).append(" ").append(variable.name).append("; ");
        return names;
    };
    EXPECT_EQ(visibleAtWord("addQueen"), "Location loc; int col; int row; int tries; ");
    EXPECT_EQ(visibleAtWord("mark"), "bool row; Location loc; int col; int tries; ");
    EXPECT_EQ(visibleAtWord("finish"), "int row; int tries; ");
}

}  // namespace
