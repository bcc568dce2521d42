add_executable(nqlab main.cpp)
target_link_libraries(nqlab PRIVATE nqlab-student CLI11::CLI11)
target_compile_definitions(nqlab PRIVATE NQLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(nqlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
nqlab_own_code(nqlab)

# nqlab is of no use without the programs that it starts.
add_custom_target(grader)
add_dependencies(grader nqlab nqlab-suites nqlab-probe)
