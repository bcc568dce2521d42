# `./nqlab selftest` runs the tests whose label has `quick` in it. `.ci/run` runs those whose label has
# `sanitize` again under the sanitizers.
include(GoogleTest)

# The folders mirror those of grader/.
file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS ${lab_pattern}/tests/*_test.cpp)
list(FILTER unit_tests EXCLUDE REGEX "/(explain|driver|questions)_test.cpp$")
add_executable(unit-tests ${unit_tests} ${PROJECT_SOURCE_DIR}/reference/hidden_cases.cpp)
target_include_directories(unit-tests PRIVATE . ${PROJECT_SOURCE_DIR}/reference)
target_link_libraries(unit-tests PRIVATE course-batch kit-puzzle grid GTest::gtest_main)
nqlab_own_code(unit-tests)
target_compile_options(unit-tests PRIVATE -O0) # which builds in half the time
gtest_discover_tests(unit-tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS quick-sanitize)

# These play a fake student in their own process, as plain CTest plays a real one.
add_executable(kit-tests exercises/explain_test.cpp exercises/fake_student.cpp
    exercises/driver_test.cpp exercises/questions_test.cpp)
target_link_libraries(kit-tests PRIVATE kit-suite kit-driver hosts-ctest kit-puzzle GTest::gtest_main)
nqlab_own_code(kit-tests)
gtest_discover_tests(kit-tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS quick-sanitize)

add_subdirectory(end_to_end)
add_subdirectory(fuzz)
