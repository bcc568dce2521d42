// The two kernel features that Sandbox uses: rules for files (landlock.cpp), and a filter for
// system calls (seccomp.cpp). Other systems get no_layers.cpp, which has neither.
#pragma once

#include "hosts/linux/confine/sandbox.hpp"

namespace nqlab {

bool hasFileRules();
Descriptor makeFileRules(const Policy& policy);
bool applyFileRules(const Descriptor& rules);

bool hasCallFilter();
std::string makeCallFilter(Role role);
bool applyCallFilter(const std::string& filter);

}  // namespace nqlab
