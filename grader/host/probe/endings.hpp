// Catches every way in which the student's code can fail to return.
#pragma once

namespace nqlab::probe {

// False, with errno set, on failure. Must come before the sandbox, which forbids these calls.
bool catchEndings();

}  // namespace nqlab::probe
