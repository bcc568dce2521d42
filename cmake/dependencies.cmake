# System packages come first. The portable libraries fall back to pinned sources; to use a local
# copy, set FETCHCONTENT_SOURCE_DIR_<NAME>.
include(FetchContent)

macro(nqlab_fetch name repository tag)
    message(STATUS "${name} is not installed; using ${repository} ${tag}")
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git
        GIT_TAG ${tag} GIT_SHALLOW ON ${ARGN})
    FetchContent_MakeAvailable(${name})
endmacro()

macro(nqlab_find_or_fetch package version)
    find_package(${package} ${version} CONFIG QUIET)
    if(NOT ${package}_FOUND)
        nqlab_fetch(${ARGN})
    endif()
endmacro()

set(BUILD_GMOCK OFF CACHE BOOL "")
set(INSTALL_GTEST OFF CACHE BOOL "")
set(gtest_force_shared_crt ON CACHE BOOL "")
set(FMT_INSTALL OFF CACHE BOOL "")
if(EMSCRIPTEN)
    include(${lab}/grader/hosts/browser/dependencies.cmake)
endif()
nqlab_find_or_fetch(GTest 1.11 googletest google/googletest v1.17.0)
if(TARGET gtest) # it goes into the shared library of each test.cpp
    set_target_properties(gtest PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(EMSCRIPTEN)
    return()
endif()

macro(nqlab_find_report_libraries)
    nqlab_find_or_fetch(nlohmann_json 3.10 json nlohmann/json v3.12.0)
    nqlab_find_or_fetch(fmt 8 fmt fmtlib/fmt 11.2.0)
endmacro()

if(NQLAB_SCORE)
    nqlab_find_report_libraries()
else()
    find_package(nlohmann_json 3.10 CONFIG QUIET)
    find_package(fmt 8 CONFIG QUIET)
endif()
find_package(Threads REQUIRED)

if(NOT NQLAB_GRADER)
    return()
endif()

# nqlab_need(NAME DEBIAN_PACKAGE VARIABLES...): a library is missing unless all its variables are set.
macro(nqlab_need name package)
    foreach(variable ${ARGN})
        if(NOT obstacle AND NOT ${variable})
            set(obstacle "${name} is missing (Debian: ${package})")
        endif()
    endforeach()
endmacro()

# nqlab_need_library(KEY NAME DEBIAN_PACKAGE HEADER LIBRARIES...) sets NQLAB_<KEY>_LIBRARY and
# NQLAB_<KEY>_INCLUDE_DIR.
macro(nqlab_need_library key name package header)
    find_library(NQLAB_${key}_LIBRARY NAMES ${ARGN})
    find_path(NQLAB_${key}_INCLUDE_DIR ${header})
    nqlab_need(${name} ${package} NQLAB_${key}_LIBRARY NQLAB_${key}_INCLUDE_DIR)
endmacro()

if(NOT UNIX)
    set(obstacle "it needs Linux or macOS; on Windows use WSL or the dev container")
endif()
# Homebrew keeps libarchive out of the usual folders.
list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/libarchive /usr/local/opt/libarchive)
find_package(LibArchive QUIET)
nqlab_need(libarchive libarchive-dev LibArchive_FOUND)
# The static forms come first, since the tool and the probe are handed out.
nqlab_need_library(NETTLE Nettle nettle-dev nettle/sha2.h libnettle.a nettle)
if(NQLAB_CONFINE)
    nqlab_need_library(SECCOMP libseccomp libseccomp-dev seccomp.h libseccomp.a seccomp)
endif()
if(EXISTS ${lab}/grader/course)
    nqlab_need_library(GIT2 libgit2 libgit2-dev git2.h git2)
    nqlab_need_library(UTF8PROC utf8proc libutf8proc-dev utf8proc.h utf8proc)
    find_package(date CONFIG QUIET)
    nqlab_need("Howard Hinnant's date" libhowardhinnant-date-dev date_FOUND)
    find_package(ZLIB QUIET)
    nqlab_need(zlib zlib1g-dev ZLIB_FOUND)
endif()
if(obstacle AND NQLAB_GRADER STREQUAL "AUTO")
    message(STATUS "Building the exercises without nqlab: ${obstacle}")
    return()
elseif(obstacle)
    message(FATAL_ERROR "Cannot build nqlab: ${obstacle}")
endif()

set(build_grader ON)
find_package(Iconv REQUIRED)
nqlab_find_report_libraries()
nqlab_find_or_fetch(CLI11 2.1 cli11 CLIUtils/CLI11 v2.5.0)

# The rest is for instructors. The source that students get has no grader/course.
if(NOT EXISTS ${lab}/grader/course)
    return()
endif()

find_path(NQLAB_MUSTACHE_INCLUDE_DIR mustache.hpp PATH_SUFFIXES kainjow)
if(NOT NQLAB_MUSTACHE_INCLUDE_DIR)
    # It is one header. Naming a folder that does not exist keeps its tests from being built.
    nqlab_fetch(mustache kainjow/Mustache v4.1 SOURCE_SUBDIR none)
    set(NQLAB_MUSTACHE_INCLUDE_DIR ${mustache_SOURCE_DIR})
endif()

# The tool that is handed out takes its libraries with it, so they must be here in their static form.
# Without them, a starter repository has only the tool's source.
if(NQLAB_CONFINE AND NOT NQLAB_SANITIZE AND "${CMAKE_CXX_COMPILER_ID} ${CMAKE_SYSTEM_PROCESSOR}" STREQUAL "GNU x86_64")
    set(build_tool ON)
    foreach(name archive nettle lzma zstd bz2 z)
        find_library(NQLAB_STATIC_${name} lib${name}.a)
        list(APPEND static_libarchive ${NQLAB_STATIC_${name}})
        if(NOT NQLAB_STATIC_${name})
            message(STATUS "Starter repositories will have no built tool, since lib${name}.a is missing")
            set(build_tool OFF)
        endif()
    endforeach()
endif()
