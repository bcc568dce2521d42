# The label `grader` marks what is also run under the sanitizers.
include(GoogleTest)

add_executable(unit-tests
    student/grid_test.cpp
    exercises/cases_test.cpp exercises/geometry_test.cpp
    course/csv_test.cpp course/grade_test.cpp course/history_test.cpp course/matching_test.cpp
    course/names_test.cpp course/timeline_test.cpp course/timestamp_test.cpp
    grader/checked_copy_test.cpp grader/compile_policy_test.cpp grader/diagnostics_test.cpp
    grader/finding_view_test.cpp grader/next_step_test.cpp grader/sandbox_test.cpp grader/score_json_test.cpp
    grader/slips_edits_test.cpp grader/slips_repair_test.cpp grader/syntax_test.cpp
    grader/text_test.cpp grader/tokens_test.cpp grader/trace_reader_test.cpp
    ${PROJECT_SOURCE_DIR}/reference/hidden_cases.cpp)
target_include_directories(unit-tests PRIVATE ${PROJECT_SOURCE_DIR}/reference)
target_link_libraries(unit-tests PRIVATE instructor kit-puzzle grid GTest::gtest_main)
nqlab_own_code(unit-tests)
gtest_discover_tests(unit-tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS grader)

# These play a fake student in their own process, as plain CTest plays a real one.
add_executable(kit-tests exercises/explain_test.cpp exercises/fake_student.cpp
    exercises/driver_test.cpp exercises/questions_test.cpp)
target_link_libraries(kit-tests PRIVATE kit-suite kit-driver host-in_process kit-puzzle GTest::gtest_main)
nqlab_own_code(kit-tests)
gtest_discover_tests(kit-tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS grader)

add_subdirectory(end_to_end)
add_subdirectory(fuzz)
