// Limits what a process that handles a submission can do. It needs neither root nor namespaces.
#pragma once

#include <sys/resource.h>

#include <cstdint>
#include <string>
#include <vector>

#include "hosts/linux/system/descriptor.hpp"

namespace nqlab {

enum class Role : std::uint8_t {
    tool,     // a trusted program, such as the compiler, reading untrusted input
    student,  // untrusted code
};

struct Policy {
    Role role = Role::student;
    std::vector<std::string> readable;  // files or folders; missing ones are passed over
    std::vector<std::string> writable;
    unsigned cpuSeconds = 0;
    std::uint64_t memoryBytes = 0;
    std::uint64_t fileBytes = 0;
};

// Construct it before fork(), since only async-signal-safe calls may be made between fork and exec.
class Sandbox {
public:
    explicit Sandbox(const Policy& policy);

    // Confines this process and its children permanently, with every feature that the kernel has.
    // Returns false, with errno set, if one of them fails.
    bool enter() const;

private:
    bool enterLayers() const;

    Policy policy;
    Descriptor fileRules;
    std::string callFilter;
};

// Like setrlimit(), but never asks for more than the present hard limit.
bool setLimit(int resource, rlim_t soft, rlim_t hard);

// Throws a GraderError if a limit of the machine's, as `ulimit` sets them, is lower than the
// policy's. Call it when a process has run into a limit, before that is blamed on a submission.
void requireRoomFor(const Policy& policy);

// Do this kernel and this build have the layer?
bool hasLandlock();
bool hasSeccomp();
// Describes each layer that they lack.
std::vector<std::string> missingLayers();

}  // namespace nqlab
