// Landlock: no file may be opened, made or removed but those that the policy lists.
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "engine/base/errors.hpp"
#include "hosts/linux/confine/layers.hpp"

namespace nqlab {
namespace {

// Newer than some systems' headers.
constexpr std::uint64_t referRight = 1U << 13U;     // since ABI 2
constexpr std::uint64_t truncateRight = 1U << 14U;  // since ABI 3

constexpr std::uint64_t firstRights = referRight - 1;
constexpr std::uint64_t readRights =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t writeRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                      LANDLOCK_ACCESS_FS_REMOVE_FILE | truncateRight;
constexpr std::uint64_t rightsOfFiles = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE |
                                        LANDLOCK_ACCESS_FS_WRITE_FILE | truncateRight;

long landlockVersion() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

void allowPath(const Descriptor& rules, const std::string& path, std::uint64_t rights) {
    const Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (!target.isOpen() || fstat(target.get(), &status) != 0) return;
    landlock_path_beneath_attr rule{};
    rule.allowed_access = S_ISDIR(status.st_mode) ? rights : rights & rightsOfFiles;
    rule.parent_fd = target.get();
    if (syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
        throwSystemError("add a Landlock rule for " + path);
    }
}

}  // namespace

bool hasFileRules() {
    return landlockVersion() >= 1;
}

Descriptor makeFileRules(const Policy& policy) {
    const long version = landlockVersion();
    const std::uint64_t known =
        firstRights | (version >= 2 ? referRight : 0) | (version >= 3 ? truncateRight : 0);
    landlock_ruleset_attr handled{};
    handled.handled_access_fs = known;
    Descriptor rules(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    if (!rules.isOpen()) throwSystemError("make a Landlock rule set");
    for (const std::string& path : policy.readable) allowPath(rules, path, readRights);
    for (const std::string& path : policy.writable) allowPath(rules, path, writeRights & known);
    return rules;
}

bool applyFileRules(const Descriptor& rules) {
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

}  // namespace nqlab
