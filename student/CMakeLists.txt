# The given code: the board, and its picture in the terminal.
add_library(grid STATIC EXCLUDE_FROM_ALL grid/grid.cpp display/terminal_display.cpp)
target_include_directories(grid PUBLIC .)
nqlab_own_code(grid)

# Your code. If you leave a main() in it, that one is renamed so that the real one runs.
add_library(solution OBJECT EXCLUDE_FROM_ALL nqueens.cpp)
target_link_libraries(solution PUBLIC grid)
target_compile_definitions(solution PRIVATE main=nqlabUnusedMain)
nqlab_student_code(solution)

if(NOT NQLAB_SELFTEST)
    add_executable(nqueens main.cpp)
    target_link_libraries(nqueens PRIVATE solution)
    set_target_properties(nqueens PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
    nqlab_student_code(nqueens)

    # Your own tests.
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/my_tests.cpp)
        add_executable(my-tests my_tests.cpp)
        target_link_libraries(my-tests PRIVATE solution GTest::gtest_main)
        nqlab_student_code(my-tests)
        include(GoogleTest)
        gtest_discover_tests(my-tests TEST_PREFIX my-tests/ DISCOVERY_MODE PRE_TEST
            PROPERTIES LABELS my-tests TIMEOUT 10)
    endif()
endif()
