// The student's library is linked against the runtime with no symbol left undefined, so that a
// missing function is a link error. These names are there for the linker: when the library
// runs, the probe's own definitions take their place.
#include <cstdlib>

extern "C" void nqlabLogger() {
    std::abort();
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __sanitizer_cov_trace_pc() {
    std::abort();
}

extern "C" void __ubsan_handle_missing_return(void* /*where*/) {
    std::abort();
}

extern "C" void __ubsan_handle_divrem_overflow(void* /*where*/, void* /*left*/, void* /*right*/) {
    std::abort();
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
