# Both share a process with student code, under limits that a sanitizer could not live within. So
# they compile their own copies of the lab's given code and of its driver.
add_library(nqlab-runtime SHARED
    ${lab_given_sources} link_names.cpp)
target_link_libraries(nqlab-runtime PRIVATE ${old_systems})
target_include_directories(nqlab-runtime PUBLIC ${lab}/student)
target_compile_options(nqlab-runtime PUBLIC -fno-omit-frame-pointer -fno-optimize-sibling-calls)
set_target_properties(nqlab-runtime PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${helpers_dir}>)
nqlab_own_code(nqlab-runtime PROBE)

add_executable(nqlab-probe
    console.cpp endings.cpp library_calls.cpp main.cpp stack.cpp timers.cpp
    ../../../engine/run/memory.cpp ../../../engine/run/meter.cpp ../../../engine/run/recording.cpp
    ../../../engine/run/step_writer.cpp ${lab_probe_sources})
target_include_directories(nqlab-probe PRIVATE ${lab}/exercises)
target_link_libraries(nqlab-probe PRIVATE nqlab-runtime hosts-linux-confine ${CMAKE_DL_LIBS} ${old_systems})
set_target_properties(nqlab-probe PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<1:${helpers_dir}> ENABLE_EXPORTS ON CXX_VISIBILITY_PRESET hidden
    BUILD_WITH_INSTALL_RPATH ON # the build folder's own path may hold a comma or a colon
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
nqlab_own_code(nqlab-probe PROBE)
if(NOT APPLE) # resolve symbols once in the server, not again after each fork
    target_link_options(nqlab-probe PRIVATE LINKER:-z,now)
endif()

# Each test.cpp is a library that the probe loads, and so is each with its hidden tests. It has its
# own GoogleTest, and exports one function, so the student's code can neither call nor replace that.
file(CONFIGURE OUTPUT tests.map CONTENT "{ global: nqlabRunTest; local: *; };\n")
function(test_library folder exercise hidden)
    set(library ${folder}-${exercise})
    add_library(${library} MODULE)
    nqlab_add_test_file(${library} ${exercise} ${hidden})
    target_compile_definitions(${library} PRIVATE NQLAB_HAS_NO_FILES)
    target_link_libraries(${library} PRIVATE nqlab-runtime ${old_systems})
    if(APPLE)
        target_link_options(${library} PRIVATE LINKER:-exported_symbol,_nqlabRunTest)
    else()
        target_link_options(${library} PRIVATE -s LINKER:-z,defs
            -Xlinker "--version-script=${CMAKE_CURRENT_BINARY_DIR}/tests.map")
    endif()
    set_target_properties(${library} PROPERTIES PREFIX "" SUFFIX .so OUTPUT_NAME ${exercise}
        LIBRARY_OUTPUT_DIRECTORY $<1:${helpers_dir}/${folder}> SKIP_BUILD_RPATH ON)
    add_dependencies(nqlab-probe ${library})
endfunction()

file(MAKE_DIRECTORY ${helpers_dir}/tests ${helpers_dir}/hidden-tests)
file(GLOB hidden_tests CONFIGURE_DEPENDS RELATIVE ${lab}/reference/tests ${lab_pattern}/reference/tests/*.cpp)
foreach(exercise IN LISTS with_test)
    test_library(tests ${exercise} 0)
    if(${exercise}.cpp IN_LIST hidden_tests)
        test_library(hidden-tests ${exercise} 1)
    else()
        file(REMOVE ${helpers_dir}/hidden-tests/${exercise}.so)
    endif()
endforeach()
