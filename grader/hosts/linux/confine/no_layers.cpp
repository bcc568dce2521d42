// For systems other than Linux, and for NQLAB_CONFINE=OFF. Resource limits still hold.
#include "hosts/linux/confine/layers.hpp"

namespace nqlab {

bool hasFileRules() {
    return false;
}

Descriptor makeFileRules(const Policy& /*policy*/) {
    return {};
}

bool applyFileRules(const Descriptor& /*rules*/) {
    return false;
}

bool hasCallFilter() {
    return false;
}

std::string makeCallFilter(Role /*role*/) {
    return {};
}

bool applyCallFilter(const std::string& /*filter*/) {
    return false;
}

}  // namespace nqlab
