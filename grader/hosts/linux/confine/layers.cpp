// The sandbox's two layers in the Linux kernel. Under Landlock, no file can be opened, made or
// removed but those that the policy lists. Under seccomp, a forbidden system call fails with EPERM,
// so a stray one costs a student nothing.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <csignal>
#include <memory>

#include "hosts/linux/confine/sandbox.hpp"

namespace nqlab {
namespace {

// Newer than some systems' headers.
constexpr std::uint64_t referRight = 1U << 13U;     // since ABI 2
constexpr std::uint64_t truncateRight = 1U << 14U;  // since ABI 3

constexpr std::uint64_t firstRights = referRight - 1;  // all those of ABI 1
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
    if (fstat(target.get(), &status) != 0) return;  // it does not exist
    const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & rightsOfFiles,
                                          target.get()};
    if (syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
        throwSystemError("add a Landlock rule for " + path);
    }
}

Descriptor makeFileRules(const Policy& policy) {
    const long version = landlockVersion();
    // The first member of a landlock_ruleset_attr, which is all that the kernel needs of one.
    const std::uint64_t handled =
        firstRights | (version >= 2 ? referRight : 0) | (version >= 3 ? truncateRight : 0);
    Descriptor rules(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    if (!rules.isOpen()) throwSystemError("make a Landlock rule set");
    for (const std::string& path : policy.readable) allowPath(rules, path, readRights);
    for (const std::string& path : policy.writable) allowPath(rules, path, writeRights & handled);
    return rules;
}

constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);

struct CallRule {
    std::uint32_t action;
    std::vector<const char*> calls;  // one that this system does not know is passed over
    std::vector<scmp_arg_cmp> conditions;
};

// Returns the filter's BPF program.
std::string makeCallFilter(std::uint32_t otherwise, const std::vector<CallRule>& rules) {
    const std::shared_ptr<void> filter(seccomp_init(otherwise), seccomp_release);
    for (const auto& [action, calls, conditions] : rules) {
        for (const char* call : calls) {
            const int number = seccomp_syscall_resolve_name(call);
            if (number < 0) continue;
            errno = -seccomp_rule_add_array(filter.get(), action, number,
                                            static_cast<unsigned>(conditions.size()),
                                            conditions.data());
            if (errno != 0) throwSystemError(std::string("add a seccomp rule for ") + call);
        }
    }
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    if (seccomp_export_bpf(filter.get(), file.get()) != 0)
        throwSystemError("export a seccomp filter");
    std::string bytes(static_cast<std::size_t>(lseek(file.get(), 0, SEEK_CUR)), '\0');
    if (pread(file.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        throwSystemError("read a seccomp filter back");
    return bytes;
}

// Only what loading a library and computing need. None of these can wait for anything.
std::string studentFilter() {
    constexpr scmp_datum_t writing = O_ACCMODE | O_CREAT | O_TRUNC;
    constexpr scmp_datum_t wakePrivate = 129;
    return makeCallFilter(
        refuse,
        {{SCMP_ACT_ALLOW,
          {"read", "pread64", "write", "writev", "lseek", "close", "dup", "fstat", "newfstatat",
           "brk", "mmap", "munmap", "mremap", "mprotect", "rt_sigreturn", "exit", "exit_group"}},
         {SCMP_ACT_ALLOW, {"openat"}, {{2, SCMP_CMP_MASKED_EQ, writing, O_RDONLY}}},
         {SCMP_ACT_ALLOW, {"fcntl"}, {{1, SCMP_CMP_EQ, F_GETFL, 0}}},
         // The C library wakes waiters after a one-time set-up, and aborts if it may not.
         {SCMP_ACT_ALLOW, {"futex"}, {{1, SCMP_CMP_EQ, wakePrivate, 0}}},
         // abort() signals its own process. A trap sends nothing, and lets the probe note the line.
         {SCMP_ACT_TRAP, {"tgkill"}, {{2, SCMP_CMP_EQ, SIGABRT, 0}}}});
}

// A compiler must start programs and use files. It needs none of these.
std::string toolFilter() {
    // clang-format off
    static const std::string filter = makeCallFilter(SCMP_ACT_ALLOW, {{refuse, {
        "socket", "connect", "bind", "io_uring_setup",
        "kill", "tkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "pidfd_open", "pidfd_send_signal",
        "ptrace", "process_vm_readv", "process_vm_writev",
        "setsid", "setpgid", "unshare", "setns", "mount", "umount2", "chroot", "pivot_root",
        "bpf", "open_by_handle_at", "keyctl", "init_module", "finit_module", "reboot",
        "truncate", "chown", "lchown", "fchownat"}}});
    // clang-format on
    return filter;
}

}  // namespace

bool hasLandlock() {
    return landlockVersion() >= 1;
}

bool hasSeccomp() {
    // A kernel that has filters objects to the missing program, not to the request.
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr, 0, 0) == -1 && errno == EFAULT;
}

Sandbox::Sandbox(const Policy& policy) : policy(policy) {
    if (hasLandlock()) fileRules = makeFileRules(policy);
    if (hasSeccomp()) callFilter = policy.role == Role::student ? studentFilter() : toolFilter();
}

bool Sandbox::enterLayers() const {
    const sock_fprog program{static_cast<unsigned short>(callFilter.size() / sizeof(sock_filter)),
                             reinterpret_cast<sock_filter*>(const_cast<char*>(callFilter.data()))};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);  // without which the kernel refuses either layer
    return (!fileRules.isOpen() || syscall(SYS_landlock_restrict_self, fileRules.get(), 0) == 0) &&
           (callFilter.empty() || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program, 0, 0) == 0);
}

}  // namespace nqlab
