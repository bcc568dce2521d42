#include "engine/base/text.hpp"

#include <gtest/gtest.h>

#include "engine/base/sha256.hpp"
#include "engine/base/style.hpp"

namespace {

using namespace nqlab;

TEST(Text, PrintableKeepsWordsAndDropsControls) {
    EXPECT_EQ(printable("Zoë\t♛\n"), "Zoë\t♛\n");
    EXPECT_EQ(printable("\x1b[2J\r\a\x7f"), "?[2J???");
    EXPECT_EQ(printable("\xc2\x9b \xe9 \xc0\xaf \xed\xa0\x80"), "? ? ?? ???");
}

TEST(Text, OnlyWellFormedUtf8IsUtf8) {
    EXPECT_TRUE(isUtf8("a?é€\U0010FFFF"));
    for (const char* bytes : {"\xe2\x82", "\xe0\x80\x80", "\xed\xbf\xbf", "\xf4\x90\x80\x80"})
        EXPECT_FALSE(isUtf8(bytes));
}

TEST(Text, InertDisarmsBothFormsOfWorkflowCommand) {
    EXPECT_EQ(printableInLog("  ::error::x\n\u2003::add-mask::y\nsee ##[group] std::vector"),
              "  : :error::x\n\u2003: :add-mask::y\nsee ## [group] std::vector");
}

TEST(Text, ShortenCutsBetweenCharacters) {
    EXPECT_EQ(shorten("éééééé", 5), "éé...");
    EXPECT_EQ(shorten("ééééé", 5), "ééééé");
}

TEST(Text, ShellWordsSurviveAShell) {
    EXPECT_EQ(shellWord("a/b-1.cpp"), "a/b-1.cpp");
    EXPECT_EQ(shellWord("it's $(x)"), "'it'\\''s $(x)'");
}

TEST(Sha256, MatchesTheStandardsExamples) {
    EXPECT_EQ(sha256(""), "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    EXPECT_EQ(sha256("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
              "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
    EXPECT_EQ(sha256(std::string(1'000'000, 'a')),
              "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

}  // namespace
