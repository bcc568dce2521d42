# core/ is added before the lab, which builds on it.
set(helpers_dir ${PROJECT_BINARY_DIR}/libexec/nqlab)
file(CONFIGURE OUTPUT ${helpers_dir}/lab-root CONTENT "@PROJECT_SOURCE_DIR@\n" @ONLY)

add_executable(nqlab main.cpp)
target_link_libraries(nqlab PRIVATE commands kit-puzzle CLI11::CLI11)
target_compile_definitions(nqlab PRIVATE NQLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(nqlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
nqlab_own_code(nqlab)

add_subdirectory(host)
nqlab_library(commands check_command.cpp exit_status.cpp grade_command.cpp hint_command.cpp
    quiz_command.cpp run_command.cpp update_command.cpp work.cpp USES host/play core/render)

# nqlab is of no use without the programs that it starts.
add_custom_target(grader)
add_dependencies(grader nqlab nqlab-suites nqlab-probe)

# The students' repository has no instructor/.
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/instructor/CMakeLists.txt)
    include(instructor/CMakeLists.txt) # not as a subdirectory, which would be compiled last
    target_link_libraries(nqlab PRIVATE instructor)
    target_compile_definitions(nqlab PRIVATE NQLAB_INSTRUCTOR)
    if(NQLAB_SELFTEST)
        add_subdirectory(web)
    endif()
    nqlab_check_layers()
    add_dependencies(grader layers)
endif()

if(NQLAB_PUSH_JOB)
    include(${lab}/cmake/push_job.cmake)
elseif(NQLAB_SELFTEST) # compiled only to be checked
    add_library(push-main OBJECT commands/push_main.cpp)
    target_link_libraries(push-main PRIVATE commands)
    nqlab_own_code(push-main)
endif()
