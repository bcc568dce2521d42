# The judge: the engine and the suites, for WebAssembly. `nqlab site` builds it. In the project's own
# tests, these sources and the runtime's are compiled only to be checked.
nqlab_library(hosts/browser/judge USES tutor/quiz)
nqlab_library(hosts/browser/runtime)
if(NOT EMSCRIPTEN)
    set_target_properties(hosts-browser-judge hosts-browser-runtime PROPERTIES EXCLUDE_FROM_ALL OFF)
    return()
endif()

add_executable(judge)
target_link_libraries(judge PRIVATE ${all_suites} kit-puzzle hosts-browser-judge)
target_link_options(judge PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH
    -sTOTAL_STACK=4MB -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_nqlabAnswer,_nqlabMailbox
    "SHELL:--js-library \"${CMAKE_CURRENT_SOURCE_DIR}/judge/imports.js\"")

# What site/build/toolchain.ts compiles into the runtime.
list(JOIN lab_given_sources "\n" given)
list(JOIN lab_probe_sources "\n" driver)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/lab-sources.txt "${given}\n${driver}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/googletest-folder.txt ${gtest_SOURCE_DIR})
