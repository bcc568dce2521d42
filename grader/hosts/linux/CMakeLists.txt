# The host for Linux and macOS. Each folder may use the engine, and only the folders above it.
nqlab_library(hosts/linux/system USES engine/base NEEDS Threads::Threads)

# Unsanitized, because the probe links it too; it takes only headers from hosts/linux/system.
nqlab_library(hosts/linux/confine EXCEPT layers.cpp no_layers.cpp PROBE)
if(NQLAB_CONFINE)
    target_sources(hosts-linux-confine PRIVATE confine/layers.cpp)
    target_include_directories(hosts-linux-confine SYSTEM PRIVATE ${NQLAB_SECCOMP_INCLUDE_DIR})
    target_link_libraries(hosts-linux-confine PRIVATE ${NQLAB_SECCOMP_LIBRARY})
else()
    target_sources(hosts-linux-confine PRIVATE confine/no_layers.cpp)
endif()

if(build_tool) # which must also start on a system that is older than this one
    foreach(library glibc libstdcxx)
        add_library(old-${library} OBJECT old_systems/${library}.cpp)
        set_target_properties(old-${library} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        nqlab_own_code(old-${library} PROBE)
        list(APPEND old_systems old-${library})
    endforeach()
endif()
add_subdirectory(probe)

set(stands_alone $<BOOL:$<TARGET_PROPERTY:STANDS_ALONE>>) # of the program that is being linked
nqlab_library(hosts/linux/upload USES hosts/linux/system engine/upload
    NEEDS "$<${stands_alone}:${static_libarchive}>" $<$<NOT:${stands_alone}>:LibArchive::LibArchive>)
# The tool writes no archive, and its linker can then drop the libraries that only writing needs.
target_compile_options(hosts-linux-upload PRIVATE -ffunction-sections)
add_subdirectory(compile)
nqlab_library(hosts/linux/play USES hosts/linux/compile hosts/linux/upload tutor/quiz)
