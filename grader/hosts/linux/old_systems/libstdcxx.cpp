// The probe shares the system's libstdc++ with the student's code, and must start on that of g++
// 11, whichever g++ built it. These are the functions that later ones make it call. They are hidden
// where the student's code must still get the library's own.
#include <cxxabi.h>

#include <cstdlib>
#include <exception>
#include <ios>
#include <string>

#pragma GCC visibility push(hidden)
void failAssertion() __asm__("_ZSt21__glibcxx_assert_failPKciS0_S0_");
void requireStreams() __asm__("_ZSt21ios_base_library_initv");
void callTerminate(void* exception) __asm__("__cxa_call_terminate");
#pragma GCC visibility pop

void failAssertion() {
    std::abort();
}

// An older library leaves it to the program to set up std::cout.
void requireStreams() {}
static const std::ios_base::Init streams;  // NOLINT(cert-err58-cpp)

void callTerminate(void* exception) {
    abi::__cxa_begin_catch(exception);
    std::terminate();
}

#if _GLIBCXX_RELEASE >= 13
template void std::string::_M_replace_cold(char*, std::size_t, const char*, std::size_t,
                                           std::size_t);
#endif
