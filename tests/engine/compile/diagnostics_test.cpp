#include "engine/compile/diagnostics.hpp"

#include <gtest/gtest.h>

#include "engine/base/text.hpp"

namespace {

using namespace nqlab;

TEST(Diagnostics, CommonErrorsGetAdviceInEitherCompilersWords) {
    const std::pair<std::string, const char*> errors[] = {
        {"error: qualified-id in declaration before '(' token", "closing }"},
        {"error: function definition is not allowed here", "closing }"},
        {"error: reference to non-static member function must be called", "()"},
        {"fatal error: iostrem: No such file or directory", "spelling"},
        {"fatal error: 'iostrem' file not found", "spelling"},
        {"error: 'cout' was not declared in this scope", "<iostream>"},
        {"error: use of undeclared identifier 'cout'", "<iostream>"}};
    for (const auto& [error, advice] : errors) {
        const Refusal refusal = compileRefusal("nqueens.cpp:3:9: " + error + "\n", {});
        EXPECT_EQ(refusal.status, Status::compileError) << error;
        EXPECT_EQ(refusal.place.line, 3) << error;
        EXPECT_PRED2(contains, refusal.happened, advice);
        EXPECT_PRED2(contains, refusal.quoted, error);
    }
}

TEST(Diagnostics, AMissingStandardHeaderIsNotTheStudentsFault) {
    for (const std::string error :
         {"mdspan: No such file or directory", "'mdspan' file not found"}) {
        EXPECT_EQ(compileRefusal("nqueens.cpp:1:10: fatal error: " + error, {}).status,
                  Status::graderError);
    }
}

TEST(Diagnostics, TheSourceCanExplainAnError) {
    const std::string error = "nqueens.cpp:1:1: error: expected expression";
    EXPECT_PRED2(contains, compileRefusal(error, {"f(\u201Ca\u201D);"}).happened, "curly");
    EXPECT_FALSE(contains(compileRefusal(error, {"f(; // \u201Ca\u201D"}).happened, "curly"));
    const Refusal conflict = compileRefusal(error, {"f(;", "\n<<<<<<< HEAD\n"});
    EXPECT_PRED2(contains, conflict.happened, "merge conflict");
    EXPECT_EQ(conflict.place.file + std::to_string(conflict.place.line), "nqueens.hpp2");
}

TEST(Diagnostics, AnErrorInALibraryIsBlamedOnTheLineThatLedThere) {
    const std::string output =
        "nqueens.cpp:2:5: warning: unused variable 'a'\n"
        "nqueens.cpp:7:14:   required from here\n"
        "bits/stl_algo.h:1948:50: error: no match for 'operator-'\n"
        "nqueens.cpp:9:1: error: expected ';'\n";
    EXPECT_EQ(firstErrorLine(output).line, 7);
    EXPECT_TRUE(blamesStudentLine(output));
    EXPECT_FALSE(blamesStudentLine("nqueens.cpp:7:1: internal compiler error: Segmentation fault"));
    EXPECT_FALSE(blamesStudentLine(
        "nqueens.cpp:7:1: fatal error: error writing to a.s: No space left on device"));
    EXPECT_FALSE(reportsFullDisk("    7 | f(\"No space left on device\");"));
}

TEST(Diagnostics, TellingWarningsBecomeSlips) {
    const std::pair<std::string, const char*> warnings[] = {
        {"suggest parentheses around assignment used as truth value [-Wparentheses]",
         "changes a variable"},
        {"using the result of an assignment as a condition without parentheses",
         "changes a variable"},
        {"if statement has empty body [-Wempty-body]", ";"},
        {"statement has no effect [-Wunused-value]", "drops"}};
    for (const auto& [warning, slip] : warnings) {
        const std::string said = tellingWarnings("nqueens.cpp:4:2: warning: " + warning).at(0).text;
        EXPECT_TRUE(contains(said, "nqueens.cpp:4") && contains(said, slip)) << warning;
        EXPECT_TRUE(tellingWarnings("grid.hpp:4:2: warning: " + warning).empty());
    }
}

TEST(Diagnostics, TheAdapterIsNeverQuoted) {
    const Refusal refusal = interfaceRefusal(
        "adapter.hpp:60:5: error: no matching function for call to 'NQueens::solve()'\n");
    EXPECT_EQ(refusal.quoted, "");
    EXPECT_PRED2(contains, refusal.happened, "Look at solve first.");
}

TEST(Diagnostics, EachLinkerNamesWhatIsMissing) {
    for (const std::string line :
         {"ld: nqueens.cpp:(.text+0x1b): undefined reference to `NQueens::solve()'\n",
          "nqueens.o:nqueens.cpp:function main: error: undefined reference to 'NQueens::solve()'\n",
          "ld.lld: error: undefined symbol: NQueens::solve()\n",
          "  \"NQueens::solve()\", referenced from:\n"}) {
        const std::string output =
            join({line, line, "ld.lld: error: undefined symbol: vtable for NQueens"}, "");
        EXPECT_EQ(join(missingNames(output), ", "), "NQueens::solve()");
        EXPECT_PRED2(contains, linkRefusal(output).happened, "NQueens::solve()");
    }
    EXPECT_PRED2(contains, linkRefusal("ld: multiple definition of `f()'").quoted, "f()");
}

}  // namespace
