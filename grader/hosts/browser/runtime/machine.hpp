// What the parts of the site's runtime share.
#pragma once

#include <typeinfo>

namespace nqlab::probe {

// By the layout of the Itanium ABI, so only through single inheritance.
bool isKindOf(const std::type_info* type, const std::type_info& base);

// If a test is waiting for an exception of this type, goes back to that test, and does not return.
void catchIfExpected(const std::type_info* type);

}  // namespace nqlab::probe
