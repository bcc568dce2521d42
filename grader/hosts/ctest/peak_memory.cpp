#include "hosts/ctest/in_process.hpp"

#ifdef _WIN32
#include <windows.h>
// This one needs windows.h before it.
#include <psapi.h>
#else
#include <sys/resource.h>
#endif

namespace nqlab {

std::uint64_t peakMemory() {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakPagefileUsage;
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<std::uint64_t>(usage.ru_maxrss);
#else
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
#endif
#endif
}

}  // namespace nqlab
