// The layers under Sandbox: landlock.cpp and seccomp.cpp on Linux, no_layers.cpp elsewhere.
#pragma once

#include "host/confine/sandbox.hpp"

namespace nqlab {

bool hasFileRules();
Descriptor makeFileRules(const Policy& policy);
bool applyFileRules(const Descriptor& rules);

bool hasCallFilter();
std::string makeCallFilter(Role role);
bool applyCallFilter(const std::string& filter);

}  // namespace nqlab
