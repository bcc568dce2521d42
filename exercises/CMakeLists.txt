add_subdirectory(kit)
include(GoogleTest)

# Every folder with a suite.cpp is an exercise. A suite is compiled once, and linked both into its
# own test program, for CTest, and into nqlab-suites.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    ${project_pattern}/exercises/*/suite.cpp)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH exercise)
    add_library(suite-${exercise} OBJECT EXCLUDE_FROM_ALL ${suite})
    target_link_libraries(suite-${exercise} PUBLIC kit-suite)
    nqlab_own_code(suite-${exercise})
    list(APPEND suite_targets suite-${exercise})
    if(NQLAB_SELFTEST)
        continue()
    endif()

    add_executable(test-${exercise})
    target_link_libraries(test-${exercise} PRIVATE suite-${exercise} kit-ctest kit-adapter solution)
    gtest_discover_tests(test-${exercise} TEST_PREFIX ${exercise}/ DISCOVERY_MODE PRE_TEST
        DISCOVERY_TIMEOUT 30 PROPERTIES LABELS ${exercise} TIMEOUT 10)

    # Otherwise `ctest -L` would find no test of a program that failed to build, and succeed.
    set(guard ${CMAKE_CURRENT_BINARY_DIR}/require-${exercise}.cmake)
    configure_file(require_tests.cmake.in ${guard} @ONLY)
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${guard})
endforeach()
set(suite_targets ${suite_targets} PARENT_SCOPE)
