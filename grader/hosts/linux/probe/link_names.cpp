// The student's library is linked against the runtime with no symbol left undefined, so that a
// missing function is a link error. These names are there for the linker: when the library
// runs, the probe's own definitions take their place.
#include <cstdlib>

#define LINK_NAME(name)      \
    extern "C" void name() { \
        std::abort();        \
    }

LINK_NAME(nqlabLogger)
LINK_NAME(nqlabFirstByte)
LINK_NAME(nqlabSpare)
LINK_NAME(nqlabElement)
LINK_NAME(nqlabForgetSpares)
LINK_NAME(nqlabBytesOfBlock)
LINK_NAME(nqlabWasEmpty)

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
LINK_NAME(__sanitizer_cov_trace_pc)
LINK_NAME(__ubsan_handle_missing_return)
LINK_NAME(__ubsan_handle_divrem_overflow)
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
