# NQLAB_ONE_UNIT builds a handout's grader from a few large units, for the push job. Most of a build
# goes on the same templates in folder after folder, so this takes far less processor time. It needs
# over 1 GB of memory and gains little from more cores, so it is not the default.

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

# All of nqlab but its main(). The tests' folders need GoogleTest, and the probe needs host/confine alone.
get_property(libraries GLOBAL PROPERTY nqlab_libraries)
list(REMOVE_ITEM libraries core-suites core-runner host-in_process host-confine)
add_library(whole-engine STATIC EXCLUDE_FROM_ALL)
nqlab_take_sources(whole-engine ${libraries})
set_target_properties(whole-engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(whole-engine PUBLIC ${lab}/grader ${lab}/exercises ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(whole-engine PUBLIC host-confine fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv
    LibArchive::LibArchive Threads::Threads)
# Inlining the smallest functions is quicker than writing them all out, and so is collecting no garbage.
target_compile_options(whole-engine PRIVATE -w -Og $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=2000000>)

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
set_target_properties(nqlab nqlab-suites PROPERTIES LINK_LIBRARIES "")
target_link_libraries(nqlab PRIVATE whole-kit CLI11::CLI11)
target_link_libraries(nqlab-suites PRIVATE whole-kit each-suite)
