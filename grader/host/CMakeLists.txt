# The POSIX host. Each folder may use the core, and only the folders above it.
nqlab_library(host/system files.cpp lab_paths.cpp process.cpp refresh.cpp signals.cpp
    terminal.cpp USES core/base NEEDS Threads::Threads)

# Unsanitized, because the probe links it too; it takes only headers from host/system.
nqlab_library(host/confine sandbox.cpp UNSANITIZED)
nqlab_layer(host/confine host/system)
if(NQLAB_CONFINE)
    target_sources(host-confine PRIVATE confine/landlock.cpp confine/seccomp.cpp)
    target_include_directories(host-confine SYSTEM PRIVATE ${NQLAB_SECCOMP_INCLUDE_DIR})
    target_link_libraries(host-confine PRIVATE ${NQLAB_LIBSECCOMP})
else()
    target_sources(host-confine PRIVATE confine/no_layers.cpp)
endif()

add_subdirectory(probe)
if(build_tool) # which must also start on a system that is older than this one
    foreach(library glibc libstdcxx)
        add_library(old-${library} OBJECT old_systems/${library}.cpp)
        set_target_properties(old-${library} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        nqlab_own_code(old-${library} OPTIMISE)
        target_link_libraries(nqlab-probe PRIVATE old-${library})
        target_link_libraries(nqlab-runtime PRIVATE old-${library})
    endforeach()
endif()

set(stands_alone $<BOOL:$<TARGET_PROPERTY:STANDS_ALONE>>) # of the program that is being linked
nqlab_library(host/upload archive.cpp disk.cpp USES host/system core/source
    NEEDS "$<${stands_alone}:${static_libarchive}>" $<$<NOT:${stands_alone}>:LibArchive::LibArchive>)
# The tool writes no archive, and its linker can then drop the libraries that only writing needs.
target_compile_options(host-upload PRIVATE -ffunction-sections)
add_subdirectory(compile)
nqlab_library(host/play grader.cpp course_seed.cpp local_host.cpp probe_client.cpp source_map.cpp
    USES host/compile host/upload core/judge core/quiz)
nqlab_library(host/suites run_suites.cpp USES host/play core/runner)
