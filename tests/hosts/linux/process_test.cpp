#include "hosts/linux/system/process.hpp"

#include <gtest/gtest.h>

namespace {

using namespace nqlab;

TEST(Process, GivesTheChildsOutputAndStatus) {
    Process shell({{"/bin/sh", "-c", "cat; echo b >&2; exit 7"}, {"PATH=/usr/bin:/bin"}});
    shell.write("a");
    const ProcessResult result = shell.finish();
    EXPECT_EQ(result.output, "ab\n");
    EXPECT_EQ(result.status, 7);
}

// As an exit status, it would be taken for a compile that has failed.
TEST(Process, AChildThatCannotStartIsAFaultOfTheGrader) {
    EXPECT_THROW(Process({{"/no/such/program"}}), GraderError);
    const auto fail = [] {
        errno = EPERM;
        return false;
    };
    EXPECT_THROW(Process({.arguments = {"/bin/sh"}, .prepare = fail}), GraderError);
}

}  // namespace
