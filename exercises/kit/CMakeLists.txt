# The lab's own code. The suites judge by model/; explain/ and show/ put the result in words.
function(kit_library name type patterns)
    list(TRANSFORM patterns PREPEND ${lab_pattern}/exercises/kit/)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_library(${name} ${type} EXCLUDE_FROM_ALL ${sources})
    nqlab_own_code(${name})
endfunction()

kit_library(kit STATIC "model/*.cpp")
target_include_directories(kit PUBLIC ..)
target_link_libraries(kit PUBLIC engine-model)

kit_library(kit-puzzle OBJECT "explain/*.cpp;show/*.cpp")
target_link_libraries(kit-puzzle PUBLIC kit)

kit_library(kit-suite STATIC "suite/*.cpp")
target_link_libraries(kit-suite PUBLIC kit engine-suites)

# A glob, so that deleting reference/ is noticed.
file(GLOB hidden_source CONFIGURE_DEPENDS ${lab_pattern}/reference/hidden_cases.cpp)
set(hidden_cases "" CACHE INTERNAL "")
if(hidden_source)
    add_library(kit-hidden OBJECT EXCLUDE_FROM_ALL ${hidden_source} seeded_families.cpp)
    target_include_directories(kit-hidden PRIVATE ${lab}/reference)
    target_link_libraries(kit-hidden PUBLIC kit-suite)
    nqlab_own_code(kit-hidden)
    set(hidden_cases kit-hidden CACHE INTERNAL "")
endif()

add_subdirectory(test_file)

# The probe compiles these for itself.
set(probe_sources model/board.cpp model/geometry.cpp model/scenario.cpp drive/in_probe.cpp
    drive/driver.cpp drive/watched_grid.cpp)
list(TRANSFORM probe_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(lab_probe_sources ${probe_sources} CACHE INTERNAL "")
set(lab_given_sources ${lab}/student/grid/grid.cpp ${lab}/student/display/terminal_display.cpp
    CACHE INTERNAL "")

# Without nqlab, the driver and the adapter are linked into each test program.
kit_library(kit-driver STATIC "drive/driver.cpp;drive/watched_grid.cpp")
target_link_libraries(kit-driver PUBLIC kit grid)

set(work ${PROJECT_SOURCE_DIR}/student)
add_executable(find-calls EXCLUDE_FROM_ALL drive/find_calls.cpp)
target_link_libraries(find-calls PRIVATE engine-syntax)
nqlab_own_code(find-calls)
add_custom_command(OUTPUT calls.inc offers.inc
    DEPENDS ${work}/nqueens.cpp ${work}/nqueens.hpp ${exercise_data} ${chosen_test_files}
    COMMAND find-calls ${work} ${added_calls} ${chosen_test_files} VERBATIM)
add_custom_target(kit-calls DEPENDS calls.inc)

# kit-offers is the adapter for a test.cpp. It has the student's code in it.
foreach(adapter kit-adapter kit-offers)
    add_library(${adapter} OBJECT EXCLUDE_FROM_ALL drive/ctest_adapter.cpp)
    add_dependencies(${adapter} kit-calls)
    target_link_libraries(${adapter} PUBLIC kit-suite kit-driver)
    target_include_directories(${adapter} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    nqlab_student_code(${adapter})
    target_compile_options(${adapter} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-access-control -w>)
endforeach()
target_compile_definitions(kit-offers PRIVATE NQLAB_TEST_FILE main=nqlabUnusedMain)
