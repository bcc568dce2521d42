#include "engine/compile/checked_copy.hpp"

#include <gtest/gtest.h>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::optional<Submission> checkedCopyOf(const std::string& body) {
    return checkedCopy({.source = "void f(int n) { " + body + " }", .header = ""});
}

TEST(CheckedCopy, ChecksEachIndexAndFillsEachUnsetVariable) {
    for (const auto& [body, call] :
         {std::pair{"used[n] = true;", "nqlabAt(used,(n),\"used\")=true;"},
          {"g(cols.back());", "nqlabNotEmpty(cols,\"cols\").back()"},
          {"char mark; g(mark == 'Q');", "sizeofmark,\"mark\",'Q');"}}) {
        EXPECT_PRED2(contains, withoutBlanks(checkedCopyOf(body).value().source), call);
    }
}

TEST(CheckedCopy, LeavesAloneWhatOnlyLooksLikeAnIndex) {
    for (const char* body : {"int a[3] = {};", "auto g = [&](int b) { return b; };",
                             "auto [r, c] = g();", "g(\"a[1]\"); /* b[2] */", "delete[] p;"})
        EXPECT_FALSE(checkedCopyOf(body)) << body;
}

}  // namespace
}  // namespace nqlab
