// What this toolchain's libraries lack, or would do with no word on why.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <new>
#include <string>
#include <typeinfo>

#include "engine/run/meter.hpp"
#include "hosts/browser/runtime/machine.hpp"

using nqlab::Ending;
using nqlab::probe::endRun;

// A class with one base has that base's type after its name.
bool nqlab::probe::isKindOf(const std::type_info* type, const std::type_info& base) {
    struct OneBase {
        const void* table;
        const char* name;
        const std::type_info* base;
    };
    const void* tableOfSuch = reinterpret_cast<const OneBase*>(&typeid(std::bad_alloc))->table;
    while (*type != base) {
        const auto* derived = reinterpret_cast<const OneBase*>(type);
        if (derived->table != tableOfSuch) return false;
        type = derived->base;
    }
    return true;
}

bool nqlab::probe::reopenInput() {
    const bool hadEnded = std::cin.eof() || std::feof(stdin) != 0;
    std::cin.clear();
    std::clearerr(stdin);
    return hadEnded;
}

// NOLINTBEGIN(readability-*, bugprone-reserved-identifier)
extern "C" {

bool nqlabEnterIsPressed() {
    return nqlab::probe::enterIsPressed();
}

// Nothing can be caught here, so a throw ends the scenario, unless a test expects it.
void* __cxa_allocate_exception(std::size_t size) noexcept {
    return std::calloc(1, size);
}

void __cxa_free_exception(void* /*thrown*/) noexcept {}

[[noreturn]] void __cxa_throw(void* thrown, std::type_info* type, void* (* /*destroy*/)(void*)) {
    nqlab::probe::catchIfExpected(type);
    if (*type == typeid(std::bad_alloc)) endRun(Ending::outOfMemory);
    endRun(Ending::exception, nqlab::probe::isKindOf(type, typeid(std::exception))
                                  ? static_cast<std::exception*>(thrown)->what()
                                  : "");
}

[[noreturn]] void __cxa_rethrow() {
    endRun(Ending::aborted);
}

#ifdef __wasm__  // elsewhere, where this file is only checked, the C library declares them
                 // otherwise
void abort() {
    endRun(Ending::aborted);
}

[[noreturn]] void __assert_fail(const char* condition, const char* /*file*/, int /*line*/,
                                const char* /*function*/) {
    endRun(Ending::aborted, std::string("assert(") + condition + ") failed");
}

int system(const char* /*command*/) {
    return -1;
}

clock_t clock() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec % 1'000'000 * CLOCKS_PER_SEC + now.tv_nsec / (1'000'000'000 / CLOCKS_PER_SEC);
}

// A log file opens, and swallows what is written: worker/wasi.ts knows no descriptor 9.
FILE* fopen(const char* /*path*/, const char* mode) {
    return mode[0] == 'r' ? nullptr : fdopen(9, "w");
}

FILE* freopen(const char* /*path*/, const char* /*mode*/, FILE* stream) {
    return stream;
}
#endif

// Address 0 is valid memory here, so the compiler checks for it.
[[noreturn]] void __ubsan_handle_type_mismatch_v1(void* /*where*/, void* /*pointer*/) {
    endRun(Ending::badMemory);
}

}  // extern "C"
// NOLINTEND(readability-*, bugprone-reserved-identifier)
