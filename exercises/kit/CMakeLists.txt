# The vocabulary that the suites share: scenarios, traces and their explanation.
add_library(kit STATIC EXCLUDE_FROM_ALL
    model/board.cpp model/cases.cpp model/geometry.cpp model/scenario.cpp model/trace.cpp
    explain/answers.cpp)
target_include_directories(kit PUBLIC ..)
nqlab_own_code(kit OPTIMISE)

# What runs only after a failure is not worth optimising.
add_library(kit-explain STATIC EXCLUDE_FROM_ALL
    explain/board_rules.cpp explain/ending.cpp explain/finding.cpp explain/picture.cpp
    explain/return_rules.cpp explain/search.cpp explain/search_state.cpp)
target_link_libraries(kit-explain PUBLIC kit)
target_link_libraries(kit PUBLIC kit-explain)
nqlab_own_code(kit-explain)

add_library(kit-suite STATIC EXCLUDE_FROM_ALL suite/questions.cpp suite/suite.cpp)
target_link_libraries(kit-suite PUBLIC kit GTest::gtest)
nqlab_own_code(kit-suite)

# Plain CTest's runner.
add_library(kit-ctest OBJECT EXCLUDE_FROM_ALL
    perform/performer.cpp perform/watched_grid.cpp suite/ctest_main.cpp)
target_link_libraries(kit-ctest PUBLIC kit-suite grid)
nqlab_own_code(kit-ctest)
if(WIN32) # whose stack is only 1 MB unless asked for
    target_link_options(kit-ctest INTERFACE $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

add_library(kit-adapter OBJECT EXCLUDE_FROM_ALL suite/ctest_adapter.cpp)
target_link_libraries(kit-adapter PUBLIC kit grid)
nqlab_student_code(kit-adapter)
target_compile_options(kit-adapter PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-access-control -w>)
