# Both share a process with student code, under limits that a sanitizer could not live within. So
# they compile their own copies of the lab's given code and of its driver.
add_library(nqlab-runtime SHARED
    ${lab_given_sources} link_names.cpp)
target_include_directories(nqlab-runtime PUBLIC ${lab}/student)
target_compile_options(nqlab-runtime PUBLIC -fno-omit-frame-pointer -fno-optimize-sibling-calls)
set_target_properties(nqlab-runtime PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${helpers_dir}>)
nqlab_own_code(nqlab-runtime PROBE)

add_executable(nqlab-probe
    console.cpp endings.cpp library_calls.cpp main.cpp stack.cpp timers.cpp
    ../../../engine/run/memory.cpp ../../../engine/run/meter.cpp ../../../engine/run/recording.cpp
    ../../../engine/run/step_writer.cpp ${lab_probe_sources})
target_include_directories(nqlab-probe PRIVATE ${lab}/exercises)
target_link_libraries(nqlab-probe PRIVATE nqlab-runtime hosts-linux-confine ${CMAKE_DL_LIBS})
set_target_properties(nqlab-probe PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<1:${helpers_dir}> ENABLE_EXPORTS ON CXX_VISIBILITY_PRESET hidden
    BUILD_WITH_INSTALL_RPATH ON # the build folder's own path may hold a comma or a colon
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
nqlab_own_code(nqlab-probe PROBE)
if(NOT APPLE) # resolve symbols once in the server, not again after each fork
    target_link_options(nqlab-probe PRIVATE LINKER:-z,now)
endif()
