# NQLAB_PUSH_JOB adds nqlab-push, the grader of the students' workflow, and builds it from a few large
# units. Most of a build goes on the same templates in folder after folder, so this takes far less
# processor time. It needs over 1 GB of memory and gains little from more cores, so nqlab is not built so.

# nqlab_take_sources(TARGET LIBRARIES...) adds the libraries' sources to the target.
function(nqlab_take_sources target)
    foreach(library IN LISTS ARGN)
        get_target_property(sources ${library} SOURCES)
        get_target_property(folder ${library} SOURCE_DIR)
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
            target_sources(${target} PRIVATE ${source})
        endforeach()
    endforeach()
endfunction()

# What `nqlab grade` needs. The tests' folders need GoogleTest, and the probe needs host/confine alone.
add_library(whole-engine STATIC EXCLUDE_FROM_ALL commands/exit_status.cpp commands/grade_command.cpp commands/work.cpp)
nqlab_take_sources(whole-engine core-base core-syntax core-model core-report core-render core-replay core-json core-source
    core-compile core-slips core-debugger core-judge host-system host-upload host-compile host-play)
set_target_properties(whole-engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(whole-engine PUBLIC ${lab}/grader ${lab}/exercises ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(whole-engine PUBLIC host-confine fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv
    LibArchive::LibArchive Threads::Threads)
# GCC is spared writing out std::move and its like, tracking lifetimes, and collecting its own garbage.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    target_compile_options(whole-engine PRIVATE -ffold-simple-inlines -fstack-reuse=none -fno-lifetime-dse
        --param=ggc-min-heapsize=2000000)
endif()

add_library(whole-kit OBJECT EXCLUDE_FROM_ALL)
nqlab_take_sources(whole-kit kit kit-puzzle)
target_link_libraries(whole-kit PUBLIC whole-engine)
nqlab_own_code(whole-kit)

# Each suite keeps a unit of its own, since two may use the same names.
add_library(each-suite OBJECT EXCLUDE_FROM_ALL)
nqlab_take_sources(each-suite ${all_suites})
target_link_libraries(each-suite PUBLIC whole-engine GTest::gtest)
nqlab_own_code(each-suite)
set_target_properties(each-suite PROPERTIES UNITY_BUILD OFF)

nqlab_take_sources(nqlab-suites core-suites core-runner kit-suite)
set_target_properties(nqlab-suites PROPERTIES LINK_LIBRARIES "")
target_link_libraries(nqlab-suites PRIVATE whole-kit each-suite)

add_executable(nqlab-push commands/push_main.cpp)
target_link_libraries(nqlab-push PRIVATE whole-kit)
set_target_properties(nqlab-push PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
nqlab_own_code(nqlab-push)
add_dependencies(nqlab-push nqlab-suites nqlab-probe)
