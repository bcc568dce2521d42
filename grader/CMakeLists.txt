# engine/ and tutor/ are added before the lab, which builds on them.
set(helpers_dir ${PROJECT_BINARY_DIR}/libexec/nqlab)
file(CONFIGURE OUTPUT ${helpers_dir}/lab-root CONTENT "@PROJECT_SOURCE_DIR@\n" @ONLY)

add_executable(nqlab cli/main.cpp)
add_subdirectory(hosts/linux)
nqlab_library(update USES hosts/linux/system)
nqlab_library(cli EXCEPT main.cpp USES hosts/linux/play tutor/text update)

set(student_parts cli kit-puzzle ${all_suites})
target_link_libraries(nqlab PRIVATE ${student_parts} ${hidden_cases} CLI11::CLI11)
set_target_properties(nqlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
nqlab_own_code(nqlab)

# nqlab is of no use without the probe.
add_custom_target(grader)
add_dependencies(grader nqlab nqlab-probe)

# The source that students get has none of the instructor's folders.
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/course)
    include(course/CMakeLists.txt) # not as a subdirectory, which would be compiled last
    nqlab_library(publish USES hosts/linux/play update)
    nqlab_library(verify USES hosts/linux/play)
    target_link_libraries(nqlab PRIVATE course-batch publish verify)
    target_compile_definitions(nqlab PRIVATE NQLAB_INSTRUCTOR)
    if(NQLAB_SELFTEST)
        add_subdirectory(hosts/browser)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${lab_pattern}/grader/*.[ch]pp)
    add_custom_command(OUTPUT layers.checked DEPENDS ${sources} ${lab}/cmake/check_layers.cmake
        COMMAND ${CMAKE_COMMAND} -DLAB=${lab} -P ${lab}/cmake/check_layers.cmake
        COMMAND ${CMAKE_COMMAND} -E touch layers.checked VERBATIM)
    add_custom_target(layers ALL DEPENDS layers.checked)
    add_dependencies(grader layers)
endif()

# The tool that is handed out: nqlab with only the student's commands. A Gradescope package has it
# with the hidden cases. Of the system's libraries it needs only glibc and libgcc.
if(build_tool)
    add_library(tool-main OBJECT cli/main.cpp)
    target_link_libraries(tool-main PRIVATE cli CLI11::CLI11)
    nqlab_own_code(tool-main)
    foreach(tool tool-public tool-hidden)
        add_executable(${tool})
        target_link_libraries(${tool} PRIVATE tool-main ${student_parts} old-glibc)
        target_link_options(${tool} PRIVATE -static-libstdc++ -s LINKER:--gc-sections)
        set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${helpers_dir}> STANDS_ALONE ON)
        add_dependencies(grader ${tool})
    endforeach()
    target_link_libraries(tool-hidden PRIVATE ${hidden_cases})

    # The licences of the libraries inside it go with it.
    file(WRITE ${helpers_dir}/tool-licences.txt "The tool is nqlab (see LICENSE), linked with these libraries.\n")
    foreach(package libarchive-dev libbz2-dev libcli11-dev libfmt-dev libgtest-dev liblzma-dev libseccomp-dev
            libzstd-dev nettle-dev nlohmann-json3-dev zlib1g-dev)
        set(terms "")
        if(EXISTS /usr/share/doc/${package}/copyright)
            file(READ /usr/share/doc/${package}/copyright terms)
        endif()
        file(APPEND ${helpers_dir}/tool-licences.txt "\n==== ${package} ====\n\n${terms}")
    endforeach()
else() # or `handout` would ship what an earlier build has left
    file(REMOVE ${helpers_dir}/tool-public ${helpers_dir}/tool-hidden)
endif()
