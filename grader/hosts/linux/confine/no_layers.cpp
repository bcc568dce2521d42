// Takes the place of layers.cpp on systems other than Linux, and with NQLAB_CONFINE=OFF. Resource
// limits still hold.
#include "hosts/linux/confine/sandbox.hpp"

namespace nqlab {

bool hasLandlock() {
    return false;
}

bool hasSeccomp() {
    return false;
}

Sandbox::Sandbox(const Policy& policy) : policy(policy) {}

bool Sandbox::enterLayers() const {
    return true;
}

}  // namespace nqlab
