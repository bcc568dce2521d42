add_executable(nqlab-suites main.cpp)
target_link_libraries(nqlab-suites PRIVATE ${suite_targets} nqlab-judge)
set_target_properties(nqlab-suites PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${helpers_dir}>)
nqlab_own_code(nqlab-suites)

# A glob, so that deleting reference/ is noticed.
file(GLOB hidden_cases CONFIGURE_DEPENDS ${project_pattern}/reference/hidden_cases.cpp)
if(hidden_cases)
    target_sources(nqlab-suites PRIVATE ${hidden_cases})
    target_include_directories(nqlab-suites PRIVATE ${PROJECT_SOURCE_DIR}/reference)
    target_compile_definitions(nqlab-suites PRIVATE NQLAB_HIDDEN_CASES)
endif()
