#include "engine/syntax/test_file.hpp"

#include <gtest/gtest.h>

namespace {

using namespace nqlab;

TEST(TestFile, WantsOnlyWhatItDeclaresAndLeavesToTheStudent) {
    const ParsedFile test("test.cpp", R"(
        int plain(int);
        [[nodiscard]] extern std::map<int, int> fancy(const Word& word, int times = 2);
        void later(int n);
        struct Fixture { int member(int n); };
        const int size = 3;
        std::vector<int> ones(size, 1);
        Wrapper wrapped(makeOne());
        INSTANTIATE_TEST_SUITE_P(Some, Sizes, testing::Values(1));
        void later(int n) {}
        TEST(First, A) {} TEST_P(Sizes, B) {} TEST(DISABLED_Old, C) {})");
    std::vector<std::string> names;
    for (const ParsedFunction& wanted : wantedBy(test)) names.push_back(wanted.name);
    EXPECT_EQ(join(names, " "), "plain fancy");
    EXPECT_EQ(suitesIn(test), (std::set<std::string>{"First", "Sizes"}));
}

TEST(TestFile, LeavesABrokenDeclarationForTheCompilerToName) {
    for (const std::string broken : {"[[nodiscard] int f(int n);", "[ int f(int n);"}) {
        for (const char* rest : {"", " ] int later;"}) {
            const std::string copy = linkedCopyOf({"test.cpp", broken + rest}, {});
            EXPECT_NE(copy.find("static " + broken), std::string::npos) << copy;
        }
    }
}

TEST(TestFile, IsOfferedEachOverloadThatItCouldCall) {
    const ParsedFile code("nqueens.cpp", R"(
        int f(int n);
        int f(int n) { return n; }
        namespace { int f(char c, int n = 0) { return c; } }
        namespace mine { int f(long n) { return 0; } }
        template <class T> int f(T* p) { return 0; }
        int NQueens::f() { return 0; })");
    EXPECT_EQ(offersOf(code, {"f"}),
              "NQLAB_OFFER(f, (int n))\nNQLAB_OFFER(f, (char c, int n = 0))\n");
}

}  // namespace
