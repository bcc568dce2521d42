#include "hosts/linux/confine/sandbox.hpp"

#include <algorithm>

namespace nqlab {

bool setLimit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0) return false;
    limit.rlim_max = std::min(limit.rlim_max, hard);
    limit.rlim_cur = std::min(limit.rlim_max, soft);
    return setrlimit(resource, &limit) == 0;
}

bool Sandbox::enter() const {
#ifndef __APPLE__  // which refuses a limit below what the system's own libraries have mapped
    // RLIMIT_DATA spares a compiler's large libraries, but a student could map around it.
    const auto memory = policy.role == Role::student ? RLIMIT_AS : RLIMIT_DATA;
    if (!setLimit(memory, policy.memoryBytes, policy.memoryBytes)) return false;
#endif
    return setLimit(RLIMIT_CPU, policy.cpuSeconds, policy.cpuSeconds + 2) &&
           setLimit(RLIMIT_FSIZE, policy.fileBytes, policy.fileBytes) &&
           setLimit(RLIMIT_CORE, 0, 0) && setLimit(RLIMIT_NOFILE, 1024, 1024) && enterLayers();
}

void requireRoomFor(const Policy& policy) {
    const auto require = [](int resource, std::uint64_t needed, const std::string& what) {
        rlimit limit{};
        if (getrlimit(resource, &limit) == 0 && limit.rlim_cur < needed)
            throw GraderError("this machine allows less " + what + " than a submission may use");
    };
    // A tool's address space also holds its program and its libraries.
    const std::uint64_t addressSpace = policy.memoryBytes * (policy.role == Role::tool ? 2 : 1);
    require(RLIMIT_AS, addressSpace, "memory (ulimit -v)");
    require(RLIMIT_DATA, policy.memoryBytes, "memory (ulimit -d)");
    require(RLIMIT_CPU, policy.cpuSeconds, "processor time (ulimit -t)");
    require(RLIMIT_FSIZE, policy.fileBytes, "room in a file (ulimit -f)");
}

std::vector<std::string> missingLayers() {
    std::vector<std::string> missing;
    if (!hasLandlock()) missing.emplace_back("Landlock (which keeps your files out of reach)");
    if (!hasSeccomp()) missing.emplace_back("seccomp (which blocks sockets and processes)");
    return missing;
}

}  // namespace nqlab
