#include "engine/upload/encoding.hpp"

#include <gtest/gtest.h>

namespace {

using namespace nqlab;
using namespace std::string_literals;

TEST(Encoding, EveryFormGivesTheSameText) {
    for (const std::string& bytes : {"a€\nb\n"s,
                                     "\xEF\xBB\xBF"
                                     "a€\r\nb\r\n"s,
                                     "a\x80\rb\r"s,
                                     "\xFF\xFE"
                                     "a\0\xAC\x20\n\0b\0\n\0"s,
                                     "\0a\x20\xAC\0\n\0b\0\n"s}) {
        EXPECT_EQ(decodeText(bytes).text, "a€\nb\n");
    }
    EXPECT_EQ(decodeText("\xFF\xFE\x00\xD8"
                         "a\0b"s)
                  .text,
              "?a");
}

TEST(Encoding, OneAccentIsEnough) {
    EXPECT_EQ(decodeText("id,name\n7,Ana Mu\xF1oz\n").text, "id,name\n7,Ana Muñoz\n");
    EXPECT_EQ(decodeText("id,name\n7,Ana Muñoz\n").text, "id,name\n7,Ana Muñoz\n");
}

TEST(Encoding, AnEscapeAfterAnAccentStaysAnEscape) {
    EXPECT_EQ(decodeSource("puts(\"caf\xE9\\\"\");").text, R"(puts("café\"");)");
    EXPECT_EQ(decodeSource("puts(\"\\\"caf\xE9\\\" \xE0\\n\");").text, R"(puts("\"café\" à\n");)");
}

TEST(Encoding, HalfOfACharacterIsNoBackslash) {
    EXPECT_EQ(decodeSource("// \x95\\\nx").text, "// 表\nx");
    EXPECT_EQ(decodeSource("f(\"\x95\\\", \"\x95\\\");").text, R"(f("表", "表");)");
    EXPECT_EQ(decodeSource("f(\"\\\"\", \"\x95\\\");").text, R"(f("\"", "表");)");
}

}  // namespace
