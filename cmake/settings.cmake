set(NQLAB_GRADER AUTO CACHE STRING "Build nqlab itself: ON, OFF, or AUTO if its libraries are here")
option(NQLAB_SCORE "Fetch what the `score` target needs, if it is not installed" OFF)
option(NQLAB_CONFINE "Confine submissions with Landlock and seccomp (Linux only)" ON)
option(NQLAB_SELFTEST "Build the project's own tests in place of the exercises'" OFF)
option(NQLAB_WERROR "Treat warnings as errors, except in the student's code" $ENV{NQLAB_WERROR})
option(NQLAB_SANITIZE "Build the grader with ASan and UBSan" OFF)
option(NQLAB_FUZZ "With clang and NQLAB_SANITIZE, also build for libFuzzer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF) # or make would bury the score under "Built target" lines
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(NQLAB_CONFINE OFF)
endif()

# An uninitialised variable reads as zero, so that the slip does the same on every run.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ftrivial-auto-var-init=zero NQLAB_HAS_ZERO_INIT)
if(NQLAB_HAS_ZERO_INIT)
    set(zero_init_flags -ftrivial-auto-var-init=zero)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
    set(zero_init_flags -ftrivial-auto-var-init=zero
        -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang)
endif()

# Only x86 traps a division by zero by itself.
if(NOT MSVC AND NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|i.86")
    set(division_flags -fsanitize=integer-divide-by-zero -fsanitize-undefined-trap-on-error)
endif()

# The lab's path for file(GLOB), which would read "CS 2 [Fall]" as a pattern.
string(REGEX REPLACE "([][*?])" "[\\1]" lab_pattern "${lab}")

# Parsing these again for each folder would be a third of the first build. A compiler cache and
# clang-tidy do better without.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER
        AND NOT NQLAB_SELFTEST)
    file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
    add_library(standard-headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/standard_headers.cpp)
    target_precompile_headers(standard-headers PRIVATE <algorithm> <array> <filesystem> <functional>
        <map> <memory> <optional> <set> <sstream> <string> <vector>)
    target_compile_options(standard-headers PRIVATE -O1 -Wpedantic) # which must match
endif()

# For the project's own code. Its files are compiled a folder at a time, which more than halves
# the first build; so even file-local names must be unique within a folder. PROBE marks code
# that shares a process with the student's, under limits that a sanitizer could not live within.
function(nqlab_own_code target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(TARGET standard-headers AND NOT "PROBE" IN_LIST ARGN)
        target_precompile_headers(${target} REUSE_FROM standard-headers)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
        return()
    endif()
    target_compile_options(${target} PRIVATE -O1 -Wall -Wextra -Wpedantic -Wconversion
        -Wno-missing-field-initializers # a member that an initialiser leaves out is empty or zero
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> # misfires in a unity build
        $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference> # misfires on kit::run
        $<$<BOOL:${NQLAB_WERROR}>:-Werror>)
    if(NQLAB_SANITIZE AND NOT "PROBE" IN_LIST ARGN)
        target_compile_options(${target} PRIVATE -g1 -fsanitize=address,undefined
            -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
            $<$<BOOL:${NQLAB_FUZZ}>:-fsanitize=fuzzer-no-link>)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    endif()
endfunction()

# For code that includes the student's files. Never optimised, whatever the build type: recursion
# must stay visible, to the tests and to a debugger. The standard library checks each index.
function(nqlab_student_code target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /Od /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -O0 -g ${zero_init_flags}
            ${division_flags} -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
            $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-unused-private-field>) # until exercise 1
    endif()
endfunction()
