#include "engine/syntax/tokens.hpp"

#include <gtest/gtest.h>

namespace {

using namespace nqlab;

std::string tokensOf(std::string_view source) {
    std::string shown;
    for (const Token& token : tokenize(source)) {
        shown += std::to_string(token.line) + ":" + std::string(token.text) + " ";
    }
    return shown;
}

TEST(Tokens, CommentsAndLiteralsHideWhatIsInThem) {
    EXPECT_EQ(tokensOf("a /* b\n */ <= '\\'' // c \\\n d\n\"//\" R\"x(\")x\" 1'000"),
              "1:a 2:<= 2:'\\'' 4:\"//\" 4:R\"x(\")x\" 4:1'000 ");
    EXPECT_EQ(tokensOf("#define A \\\n 1 /* x\n */ b"), "1:#define A \\\n 1  3:b ");
    EXPECT_EQ(tokensOf("\"open\nx /* open"), "1:\"open 2:x ");
}

TEST(Tokens, SplicesKeepLineNumbers) {
    EXPECT_EQ(spliced("a(\n1)\nb", {{6, 7, "c"}, {1, 5, ""}, {2, 3, "lost"}}), "a\n\nc");
}

}  // namespace
