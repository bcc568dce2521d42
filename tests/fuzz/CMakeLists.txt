# Any compiler checks the target's source. Only clang has libFuzzer: see docs/development.md.
add_library(trace-fuzzer-source OBJECT trace_fuzzer.cpp)
target_link_libraries(trace-fuzzer-source PRIVATE core-judge kit)
nqlab_own_code(trace-fuzzer-source)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    set(kit ${PROJECT_SOURCE_DIR}/exercises/kit)
    set(grader ${PROJECT_SOURCE_DIR}/grader)
    file(GLOB read_traces ${lab_pattern}/exercises/kit/model/*.cpp
        ${lab_pattern}/exercises/kit/explain/*.cpp ${lab_pattern}/exercises/kit/show/*.cpp)
    add_executable(trace-fuzzer EXCLUDE_FROM_ALL trace_fuzzer.cpp ${read_traces}
        ${grader}/core/judge/trace_reader.cpp ${grader}/core/model/finding.cpp
        ${grader}/core/base/style.cpp ${grader}/core/base/text.cpp)
    target_include_directories(trace-fuzzer PRIVATE ${kit}/.. ${grader})
    set(fuzz_flags -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_compile_options(trace-fuzzer PRIVATE -g1 -D_GLIBCXX_ASSERTIONS ${fuzz_flags})
    target_link_options(trace-fuzzer PRIVATE ${fuzz_flags})
    nqlab_own_code(trace-fuzzer UNSANITIZED)
endif()
