// seccomp: a forbidden system call fails with EPERM, so a stray one costs a student nothing.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <csignal>
#include <initializer_list>
#include <memory>

#include "engine/base/errors.hpp"
#include "hosts/linux/confine/layers.hpp"

namespace nqlab {
namespace {

constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);

class FilterBuilder {
public:
    explicit FilterBuilder(std::uint32_t otherwise)
        : context(seccomp_init(otherwise), seccomp_release) {
        if (!context) throw GraderError("cannot start a seccomp filter");
    }

    // Calls that this architecture or this libseccomp does not know are passed over.
    void add(std::uint32_t action, std::initializer_list<const char*> names,
             std::initializer_list<scmp_arg_cmp> conditions = {}) {
        for (const char* name : names) {
            const int number = seccomp_syscall_resolve_name(name);
            if (number < 0) continue;
            errno = -seccomp_rule_add_array(context.get(), action, number,
                                            static_cast<unsigned>(conditions.size()),
                                            conditions.begin());
            if (errno != 0) throwSystemError(std::string("add a seccomp rule for ") + name);
        }
    }

    [[nodiscard]] std::string program() const {
        const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
        if (!file.isOpen() || seccomp_export_bpf(context.get(), file.get()) != 0) {
            throwSystemError("export a seccomp filter");
        }
        std::string bytes(static_cast<std::size_t>(lseek(file.get(), 0, SEEK_CUR)), '\0');
        if (pread(file.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
            throwSystemError("read a seccomp filter back");
        }
        return bytes;
    }

private:
    std::unique_ptr<void, void (*)(scmp_filter_ctx)> context;
};

// Only what loading a library and computing need. None of these can wait for anything.
std::string studentFilter() {
    FilterBuilder filter(refuse);
    filter.add(SCMP_ACT_ALLOW, {"read", "pread64", "write", "writev", "lseek", "close", "dup",
                                "fstat", "newfstatat", "brk", "mmap", "munmap", "mremap",
                                "mprotect", "rt_sigreturn", "exit", "exit_group"});
    constexpr scmp_datum_t writing = O_ACCMODE | O_CREAT | O_TRUNC;
    filter.add(SCMP_ACT_ALLOW, {"openat"}, {{2, SCMP_CMP_MASKED_EQ, writing, O_RDONLY}});
    filter.add(SCMP_ACT_ALLOW, {"fcntl"}, {{1, SCMP_CMP_EQ, F_GETFL, 0}});
    // The C library wakes waiters after a one-time set-up, and aborts if it may not.
    constexpr scmp_datum_t wakePrivate = 129;
    filter.add(SCMP_ACT_ALLOW, {"futex"}, {{1, SCMP_CMP_EQ, wakePrivate, 0}});
    // abort() signals its own process. A trap sends nothing, and lets the probe note the line.
    filter.add(SCMP_ACT_TRAP, {"tgkill"}, {{2, SCMP_CMP_EQ, SIGABRT, 0}});
    return filter.program();
}

// A compiler must start programs and use files. It needs none of these.
std::string toolFilter() {
    FilterBuilder filter(SCMP_ACT_ALLOW);
    filter.add(refuse, {"socket",
                        "connect",
                        "bind",
                        "io_uring_setup",
                        "kill",
                        "tkill",
                        "rt_sigqueueinfo",
                        "rt_tgsigqueueinfo",
                        "pidfd_open",
                        "pidfd_send_signal",
                        "ptrace",
                        "process_vm_readv",
                        "process_vm_writev",
                        "setsid",
                        "setpgid",
                        "unshare",
                        "setns",
                        "mount",
                        "umount2",
                        "chroot",
                        "pivot_root",
                        "bpf",
                        "open_by_handle_at",
                        "keyctl",
                        "init_module",
                        "finit_module",
                        "reboot",
                        "truncate",
                        "chown",
                        "lchown",
                        "fchownat"});
    return filter.program();
}

}  // namespace

bool hasCallFilter() {
    // A kernel that has filters objects to the missing program, not to the request.
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr, 0, 0) == -1 && errno == EFAULT;
}

std::string makeCallFilter(Role role) {
    if (role == Role::student) return studentFilter();
    static const std::string tool = toolFilter();
    return tool;
}

bool applyCallFilter(const std::string& filter) {
    const sock_fprog program{static_cast<unsigned short>(filter.size() / sizeof(sock_filter)),
                             reinterpret_cast<sock_filter*>(const_cast<char*>(filter.data()))};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program, 0, 0) == 0;
}

}  // namespace nqlab
