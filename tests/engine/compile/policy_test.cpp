#include <gtest/gtest.h>

#include "engine/base/text.hpp"
#include "engine/compile/policy.hpp"
#include "engine/fake_host.hpp"

namespace {

using namespace nqlab;

// Builds a submission of twenty empty statements, and returns why it was refused, if it was.
std::optional<Refusal> refusalBy(const FakeHost& host, const AddedFunctions& added = {}) {
    const Submission work{.source = join(std::vector<std::string>(20, ";"), "\n"), .header = ""};
    try {
        EXPECT_NE(buildSubmission(host, work, added), nullptr);
        return std::nullopt;
    } catch (const Refusal& refusal) {
        return refusal;
    }
}

TEST(CompilePolicy, RightCodeIsCompiledOnce) {
    const FakeHost host([](const CompileJob&) { return builds(); });
    EXPECT_FALSE(refusalBy(host));
    EXPECT_EQ(host.compiles, 1);
}

TEST(CompilePolicy, ANameThatClashesWithThePreludeCostsNothing) {
    const FakeHost host([](const CompileJob& job) {
        if (job.prelude == CompileJob::Prelude::none) return builds();
        return failsWith("nqueens.cpp:3:5: error: reference to 'count' is ambiguous\n");
    });
    EXPECT_FALSE(refusalBy(host));
}

TEST(CompilePolicy, AMissingIncludeDoesNotHideTheRealError) {
    const FakeHost host([](const CompileJob& job) {
        return failsWith(job.prelude == CompileJob::Prelude::none
                             ? "nqueens.cpp:2:1: error: 'abs' was not declared in this scope\n"
                             : "nqueens.cpp:9:1: error: expected primary-expression\n");
    });
    EXPECT_EQ(refusalBy(host).value().place.line, 9);
}

TEST(CompilePolicy, AnAddedFunctionThatIsOnlyDeclaredIsLeftOut) {
    const FakeHost host([](const CompileJob& job) -> CompileResult {
        if (job.added.members.empty()) return builds();
        return {.outcome = CompileResult::Outcome::linkFailed,
                .output = "unit.o: error: undefined reference to 'NQueens::countSolutions()'\n"};
    });
    EXPECT_FALSE(refusalBy(host, {.members = {"countSolutions"}}));
    EXPECT_EQ(host.compiles, 2);
}

TEST(CompilePolicy, AFunctionThatCannotBeOfferedCostsNoMember) {
    const FakeHost host([](const CompileJob& job) {
        EXPECT_EQ(job.added.members.size(), 1);
        const bool fits = job.mode == CompileJob::Mode::sourceAlone || job.added.offered.empty();
        return fits ? builds() : failsWith("calls.inc:1:1: error: no matching function\n");
    });
    EXPECT_FALSE(refusalBy(host, {.members = {"countSolutions"}, .offered = {"subsetSum"}}));
}

TEST(CompilePolicy, ACompileThatPassesALimitIsNotTriedAgain) {
    const FakeHost host([](const CompileJob&) {
        CompileResult result = failsWith("");
        result.exceededLimit = "8 seconds";
        return result;
    });
    EXPECT_EQ(refusalBy(host).value().status, Status::rejected);
    EXPECT_EQ(host.compiles, 1);
}

}  // namespace
