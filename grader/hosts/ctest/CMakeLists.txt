# Runs the suites without nqlab, on any system. It is built by every preset.
nqlab_library(hosts/ctest EXCEPT ctest_main.cpp score_main.cpp test_file_main.cpp
    USES engine/suites NEEDS Threads::Threads)
if(WIN32) # whose stack is only 1 MB unless asked for
    target_link_libraries(hosts-ctest PUBLIC psapi)
    target_link_options(hosts-ctest INTERFACE
        $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

foreach(kind ctest test_file)
    add_library(${kind}-main OBJECT EXCLUDE_FROM_ALL ${kind}_main.cpp)
    target_link_libraries(${kind}-main PUBLIC hosts-ctest)
    nqlab_own_code(${kind}-main)
endforeach()

if(TARGET engine-json)
    add_library(score-main OBJECT EXCLUDE_FROM_ALL score_main.cpp)
    target_link_libraries(score-main PUBLIC hosts-ctest engine-json tutor-text)
    nqlab_own_code(score-main)
endif()
