// What a process that handles a submission may do. It needs no root and no namespace.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "host/system/descriptor.hpp"

namespace nqlab {

enum class Role : std::uint8_t {
    tool,     // a trusted program, such as the compiler, reading untrusted input
    student,  // untrusted code
};

struct Policy {
    Role role = Role::student;
    std::vector<std::string> readable = {};  // files or folders; missing ones are passed over
    std::vector<std::string> writable = {};
    unsigned cpuSeconds = 0;
    std::uint64_t memoryBytes = 0;
    std::uint64_t fileBytes = 0;
};

// Made ready in the parent, since little may be done between fork and exec.
class Sandbox {
public:
    explicit Sandbox(const Policy& policy);

    // Confines this process and its children for good, with every layer that the kernel has.
    // False, with errno set, if one of those layers failed.
    [[nodiscard]] bool enter() const;

private:
    Policy policy;
    Descriptor fileRules;
    std::string callFilter;
};

// A phrase for each layer that this kernel or this build lacks.
std::vector<std::string> missingLayers();

}  // namespace nqlab
