# The POSIX host. Each folder may use the core, and only the folders above it.
nqlab_library(host/system files.cpp lab_paths.cpp process.cpp refresh.cpp signals.cpp
    terminal.cpp USES core/base NEEDS Threads::Threads)

# Unsanitized, because the probe links it too; it takes only headers from host/system.
nqlab_library(host/confine sandbox.cpp UNSANITIZED)
nqlab_layer(host/confine host/system)
if(NQLAB_CONFINE)
    target_sources(host-confine PRIVATE confine/landlock.cpp confine/seccomp.cpp)
    target_include_directories(host-confine SYSTEM PRIVATE ${NQLAB_SECCOMP_INCLUDE_DIR})
    target_link_libraries(host-confine PRIVATE ${NQLAB_SECCOMP_LIBRARY})
else()
    target_sources(host-confine PRIVATE confine/no_layers.cpp)
endif()

add_subdirectory(probe)
nqlab_library(host/upload archive.cpp disk.cpp
    USES host/system core/source NEEDS LibArchive::LibArchive)
add_subdirectory(compile)
nqlab_library(host/play grader.cpp course_seed.cpp local_host.cpp probe_client.cpp source_map.cpp
    USES host/compile host/upload core/judge core/quiz)

nqlab_layer(host/suites host/play core/runner)
add_executable(nqlab-suites suites/main.cpp)
target_link_libraries(nqlab-suites PRIVATE ${all_suites} kit-hidden kit-puzzle host-play core-runner)
set_target_properties(nqlab-suites PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${helpers_dir}>)
nqlab_own_code(nqlab-suites)
