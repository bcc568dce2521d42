# The lab's own code. The suites judge by model/; explain/ and show/ put the result in words.
set(here ${lab_pattern}/exercises/kit)
file(GLOB model CONFIGURE_DEPENDS ${here}/model/*.cpp)
add_library(kit STATIC EXCLUDE_FROM_ALL ${model})
target_include_directories(kit PUBLIC ..)
target_link_libraries(kit PUBLIC engine-model)
nqlab_own_code(kit OPTIMISE)

# What runs only after a failure is not worth optimising.
file(GLOB words CONFIGURE_DEPENDS ${here}/explain/*.cpp ${here}/show/*.cpp)
add_library(kit-puzzle OBJECT EXCLUDE_FROM_ALL ${words})
target_link_libraries(kit-puzzle PUBLIC kit)
nqlab_own_code(kit-puzzle)

add_library(kit-suite STATIC EXCLUDE_FROM_ALL suite/questions.cpp suite/suite.cpp)
target_link_libraries(kit-suite PUBLIC kit engine-suites)
nqlab_own_code(kit-suite)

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

# The probe compiles these for itself.
set(probe_sources model/board.cpp model/geometry.cpp model/scenario.cpp drive/in_probe.cpp
    drive/driver.cpp drive/watched_grid.cpp)
list(TRANSFORM probe_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(lab_probe_sources ${probe_sources} CACHE INTERNAL "")
set(lab_given_sources ${lab}/student/grid/grid.cpp ${lab}/student/display/terminal_display.cpp
    CACHE INTERNAL "")

# Without nqlab, the driver and the adapter are linked into each test program.
add_library(kit-driver STATIC EXCLUDE_FROM_ALL drive/driver.cpp drive/watched_grid.cpp)
target_link_libraries(kit-driver PUBLIC kit grid)
nqlab_own_code(kit-driver)

set(work ${PROJECT_SOURCE_DIR}/student)
add_executable(find-calls EXCLUDE_FROM_ALL drive/find_calls.cpp)
target_link_libraries(find-calls PRIVATE engine-syntax)
nqlab_own_code(find-calls)
add_custom_command(OUTPUT calls.inc DEPENDS ${work}/nqueens.cpp ${work}/nqueens.hpp ${exercise_data}
    COMMAND find-calls ${work} ${added_calls} VERBATIM)
add_library(kit-adapter OBJECT EXCLUDE_FROM_ALL drive/ctest_adapter.cpp calls.inc)
target_link_libraries(kit-adapter PUBLIC kit-suite kit-driver)
target_include_directories(kit-adapter PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
nqlab_student_code(kit-adapter)
target_compile_options(kit-adapter PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-access-control -w>)
