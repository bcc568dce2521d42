# Runs the suites without nqlab, on any system. It is built by every preset.
nqlab_library(host/in_process in_process.cpp peak_memory.cpp USES core/suites NEEDS Threads::Threads)
if(WIN32) # whose stack is only 1 MB unless asked for
    target_link_libraries(host-in_process PUBLIC psapi)
    target_link_options(host-in_process INTERFACE
        $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

add_library(ctest-main OBJECT EXCLUDE_FROM_ALL ctest_main.cpp)
target_link_libraries(ctest-main PUBLIC host-in_process)
nqlab_own_code(ctest-main)

if(TARGET core-json)
    add_library(score-main OBJECT EXCLUDE_FROM_ALL score_main.cpp)
    target_link_libraries(score-main PUBLIC host-in_process core-json core-render core-runner)
    nqlab_own_code(score-main)
    nqlab_layer(host/in_process core/json core/render core/runner)
endif()
