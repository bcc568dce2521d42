#include "hosts/linux/confine/sandbox.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "engine/base/errors.hpp"

namespace nqlab {
namespace {

// Never asks for more than the caller's own hard limit.
bool lowerLimit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0) return false;
    limit.rlim_max = std::min(limit.rlim_max, hard);
    limit.rlim_cur = std::min(limit.rlim_max, soft);
    return setrlimit(resource, &limit) == 0;
}

}  // namespace

bool Sandbox::enter() const {
#ifndef __APPLE__  // which refuses a limit below what the system's own libraries have mapped
    // RLIMIT_DATA spares a compiler's large libraries, but a student could map around it.
    const auto memory = policy.role == Role::student ? RLIMIT_AS : RLIMIT_DATA;
    if (!lowerLimit(memory, policy.memoryBytes, policy.memoryBytes)) return false;
#endif
    return lowerLimit(RLIMIT_CPU, policy.cpuSeconds, policy.cpuSeconds + 2) &&
           lowerLimit(RLIMIT_FSIZE, policy.fileBytes, policy.fileBytes) &&
           lowerLimit(RLIMIT_CORE, 0, 0) && lowerLimit(RLIMIT_NOFILE, 1024, 1024) && enterLayers();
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
