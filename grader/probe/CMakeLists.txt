# Both share a process with student code, under limits that a sanitizer could not live within. So
# they compile their own copies of what they need from student/ and the kit.
set(given ${PROJECT_SOURCE_DIR}/student)
set(kit ${PROJECT_SOURCE_DIR}/exercises/kit)

add_library(nqlab-runtime SHARED
    ${given}/grid/grid.cpp ${given}/display/terminal_display.cpp link_names.cpp)
target_include_directories(nqlab-runtime PUBLIC ${given})
target_compile_options(nqlab-runtime PUBLIC -fno-omit-frame-pointer -fno-optimize-sibling-calls)
set_target_properties(nqlab-runtime PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${helpers_dir}>)
nqlab_own_code(nqlab-runtime OPTIMISE UNSANITIZED)

add_executable(nqlab-probe
    console.cpp endings.cpp heap.cpp library.cpp main.cpp meter.cpp recording.cpp stand_ins.cpp
    timers.cpp
    ${kit}/model/board.cpp ${kit}/model/geometry.cpp ${kit}/model/scenario.cpp
    ${kit}/perform/performer.cpp ${kit}/perform/watched_grid.cpp)
target_include_directories(nqlab-probe PRIVATE ${kit}/..)
target_link_libraries(nqlab-probe PRIVATE nqlab-runtime nqlab-confine ${CMAKE_DL_LIBS})
set_target_properties(nqlab-probe PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<1:${helpers_dir}> ENABLE_EXPORTS ON CXX_VISIBILITY_PRESET hidden
    BUILD_WITH_INSTALL_RPATH ON # the build folder's own path may hold a comma or a colon
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
nqlab_own_code(nqlab-probe OPTIMISE UNSANITIZED)
if(NOT APPLE) # resolve symbols once in the server, not again after each fork
    target_link_options(nqlab-probe PRIVATE LINKER:-z,now)
endif()
