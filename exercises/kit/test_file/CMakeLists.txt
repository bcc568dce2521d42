# What an exercise's test.cpp is compiled with.
add_executable(copy-test EXCLUDE_FROM_ALL copy_test.cpp)
target_link_libraries(copy-test PRIVATE engine-syntax)
nqlab_own_code(copy-test)

add_library(kit-test-file OBJECT EXCLUDE_FROM_ALL capture.cpp proxy.cpp run_test.cpp)
target_include_directories(kit-test-file PRIVATE ${lab}/exercises ${lab}/grader
    PUBLIC . ${lab}/student) # in this order, so that a test gets this folder's nqueens.hpp
target_link_libraries(kit-test-file PUBLIC GTest::gtest)
set_target_properties(kit-test-file PROPERTIES POSITION_INDEPENDENT_CODE ON)
nqlab_own_code(kit-test-file PROBE)

# Adds an exercise's test.cpp to a target. If `hidden` is 1, its tests in reference/ follow.
function(nqlab_add_test_file target exercise hidden)
    set(folder ${lab}/exercises/${exercise})
    set(inputs ${folder}/test.cpp)
    if(hidden)
        list(APPEND inputs ${lab}/reference/tests/${exercise}.cpp)
    endif()
    set(calls "")
    if(EXISTS ${folder}/exercise.json)
        read_list(calls ${folder}/exercise.json calls)
    endif()
    add_custom_command(OUTPUT ${target}.cpp DEPENDS copy-test ${inputs}
        COMMAND copy-test ${target}.cpp ${lab} ${exercise} ${hidden} ${calls} VERBATIM)
    target_sources(${target} PRIVATE ${target}.cpp)
    target_link_libraries(${target} PRIVATE kit-test-file)
    target_include_directories(${target} PRIVATE ${folder})
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/utf-8,-O0>)
endfunction()
