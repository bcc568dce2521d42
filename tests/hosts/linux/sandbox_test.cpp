// The kernel's own refusals, with none of the probe's stand-ins in the way.
#include "hosts/linux/confine/sandbox.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include "hosts/linux/system/files.hpp"

namespace {

using namespace nqlab;

class Confined : public testing::Test {
protected:
    void SetUp() override {
        if (!missingLayers().empty()) GTEST_SKIP() << "no " << missingLayers().front();
        writeFile(allowed.path() / "file", "x");
        writeFile(other.path() / "file", "x");
    }

    // Does the call succeed in a confined child? It must first succeed in a free one.
    bool succeeds(Role role, const std::function<long()>& call) {
        const Sandbox sandbox({role, {}, {allowed.path()}, 10, ~std::uint64_t{0}, 1000});
        const auto tryIt = [&](bool confined) {
            const pid_t child = fork();
            if (child == 0) {
                const int code = confined && !sandbox.enter() ? 2 : (call() < 0 ? 1 : 0);
                syscall(SYS_exit_group, code);
            }
            int status = 0;
            waitpid(child, &status, 0);
            EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) < 2) << status;
            return status == 0;
        };
        EXPECT_TRUE(tryIt(false));
        return tryIt(true);
    }

    bool opens(Role role, const TemporaryFolder& folder, int flags) {
        const std::string path = folder.path() / "file";
        return succeeds(role, [&] { return open(path.c_str(), flags); });
    }

    TemporaryFolder allowed;
    TemporaryFolder other;
};

TEST_F(Confined, ReadsOnlyWhatIsListed) {
    for (const Role role : {Role::tool, Role::student}) {
        EXPECT_TRUE(opens(role, allowed, O_RDONLY));
        EXPECT_FALSE(opens(role, other, O_RDONLY));
    }
}

TEST_F(Confined, OnlyAToolWritesAndOnlyInItsFolder) {
    EXPECT_TRUE(opens(Role::tool, allowed, O_WRONLY | O_TRUNC));
    EXPECT_FALSE(opens(Role::tool, other, O_WRONLY));
    EXPECT_FALSE(opens(Role::student, allowed, O_WRONLY));
    EXPECT_FALSE(opens(Role::student, allowed, O_RDONLY | O_TRUNC));
}

TEST_F(Confined, NobodyOpensASocketOrSendsASignal) {
    const pid_t thisTest = getpid();
    for (const Role role : {Role::tool, Role::student}) {
        EXPECT_FALSE(succeeds(role, [] { return socket(AF_UNIX, SOCK_STREAM, 0); }));
        EXPECT_FALSE(succeeds(role, [thisTest] { return kill(thisTest, 0); }));
    }
}

TEST_F(Confined, AStudentStartsNoProcess) {
    EXPECT_FALSE(succeeds(Role::student, [] { return syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0); }));
}

}  // namespace
