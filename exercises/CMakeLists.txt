include(GoogleTest)

# Sets `out` to a list of texts in a JSON file. nqlab is the one to complain of a bad file.
function(read_list out file key)
    file(READ ${file} json)
    string(JSON list ERROR_VARIABLE ignored GET "${json}" ${key})
    string(REGEX MATCHALL "\"[^\"]+\"" words "${list}")
    string(REPLACE "\"" "" words "${words}")
    set(${out} ${words} PARENT_SCOPE)
endfunction()

# Every folder with a suite.cpp or a test.cpp is an exercise. nqlab is built with them all, and
# chooses as it runs.
foreach(kind suite test)
    file(GLOB with_${kind} CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
        ${lab_pattern}/exercises/*/${kind}.cpp)
    list(TRANSFORM with_${kind} REPLACE "/${kind}.cpp$" "")
endforeach()
list(REMOVE_ITEM with_test "" ${with_suite})
set(exercises ${with_suite} ${with_test})
list(SORT exercises)
set(with_test ${with_test} PARENT_SCOPE)
read_list(added lab.json add)
read_list(extra lab.json extra_credit)
list(APPEND added ${extra})
read_list(dropped lab.json drop)
set(exercise_data ${CMAKE_CURRENT_SOURCE_DIR}/lab.json)
foreach(exercise IN LISTS exercises)
    set(data ${CMAKE_CURRENT_SOURCE_DIR}/${exercise}/exercise.json)
    if(NOT EXISTS ${data})
        continue()
    endif()
    list(APPEND exercise_data ${data})
    file(READ ${data} json)
    string(JSON optional ERROR_VARIABLE ignored GET "${json}" optional)
    if(NOT exercise IN_LIST dropped AND (NOT optional OR exercise IN_LIST added))
        list(APPEND chosen ${exercise})
        read_list(calls ${data} calls)
        list(APPEND added_calls ${calls})
        if(exercise IN_LIST with_test)
            list(APPEND chosen_test_files ${CMAKE_CURRENT_SOURCE_DIR}/${exercise}/test.cpp)
        endif()
    endif()
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${exercise_data})

add_subdirectory(kit)

foreach(exercise IN LISTS with_suite)
    add_library(suite-${exercise} OBJECT EXCLUDE_FROM_ALL ${exercise}/suite.cpp)
    target_link_libraries(suite-${exercise} PUBLIC kit-suite)
    nqlab_own_code(suite-${exercise})
endforeach()
list(TRANSFORM with_suite PREPEND suite- OUTPUT_VARIABLE all_suites)
set(all_suites ${all_suites} PARENT_SCOPE)
if(NQLAB_SELFTEST OR EMSCRIPTEN)
    return()
endif()

# Without nqlab: a test program for each exercise, and one that gives the score.
# The linker keeps the first copy of an inline function, and only the student's has its assertions.
set(with_student solution kit-adapter kit-puzzle)

foreach(exercise IN LISTS chosen)
    add_executable(test-${exercise})
    set_target_properties(test-${exercise} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
    if(exercise IN_LIST with_test)
        nqlab_add_test_file(test-${exercise} ${exercise} 0)
        target_link_libraries(test-${exercise} PRIVATE kit-offers kit-puzzle test_file-main)
        list(APPEND scored_programs test-${exercise})
        # A program that ends in the middle of a test may still have the status 0.
        set(reaches_its_end PASS_REGULAR_EXPRESSION "PASSED  . 1 test")
    else()
        target_link_libraries(test-${exercise} PRIVATE ${with_student} suite-${exercise} ctest-main)
        list(APPEND scored_suites suite-${exercise})
        set(reaches_its_end "")
    endif()
    gtest_discover_tests(test-${exercise} TEST_PREFIX ${exercise}/ DISCOVERY_MODE PRE_TEST
        DISCOVERY_TIMEOUT 30 PROPERTIES LABELS ${exercise} TIMEOUT 10 ${reaches_its_end})

    # Otherwise `ctest -L` would find no test of a program that failed to build, and succeed.
    set(guard ${CMAKE_CURRENT_BINARY_DIR}/require-${exercise}.cmake)
    configure_file(require_tests.cmake.in ${guard} @ONLY)
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${guard})
endforeach()

if(TARGET score-main)
    add_executable(scorer EXCLUDE_FROM_ALL)
    set_target_properties(scorer PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
    target_link_libraries(scorer PRIVATE ${with_student} score-main ${scored_suites})
    add_custom_target(score COMMAND scorer ${lab} WORKING_DIRECTORY $<TARGET_FILE_DIR:scorer>
        DEPENDS ${scored_programs} USES_TERMINAL VERBATIM)
endif()
