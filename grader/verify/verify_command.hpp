// `nqlab verify`: grades the skeleton, the reference and the cohort, and compares each with what it
// must get.
#pragma once

namespace nqlab {

int verifyCommand();

}  // namespace nqlab
