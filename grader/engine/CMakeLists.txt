# Work in, report out: standard C++, with no files and no processes. Each folder may use only those
# above it.
nqlab_library(engine/base EXCEPT sha256.cpp)
if(build_grader)
    target_sources(engine-base PRIVATE base/sha256.cpp)
    target_include_directories(engine-base SYSTEM PRIVATE ${NQLAB_NETTLE_INCLUDE_DIR})
    target_link_libraries(engine-base PRIVATE ${NQLAB_NETTLE_LIBRARY})
endif()
nqlab_library(engine/syntax USES engine/base)
nqlab_library(engine/model USES engine/syntax)
# engine/run is compiled by each host, into what runs the student's code.
nqlab_library(engine/suites USES engine/model NEEDS GTest::gtest)
if(NOT TARGET fmt::fmt-header-only OR NOT TARGET nlohmann_json::nlohmann_json)
    return() # the suites need no more
endif()

nqlab_library(engine/score USES engine/suites NEEDS fmt::fmt-header-only)
# runner.cpp needs a host's playScenario(). It is compiled apart, so that a program with no host, such
# as a fuzzer, can link the rest.
set_source_files_properties(score/runner.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
nqlab_library(engine/json USES engine/score NEEDS nlohmann_json::nlohmann_json)
if(NOT TARGET Iconv::Iconv)
    return() # nor does the `score` target
endif()

nqlab_library(engine/upload USES engine/score NEEDS Iconv::Iconv)
nqlab_library(engine/compile USES engine/upload)
nqlab_library(engine/edits USES engine/compile)
nqlab_library(engine/repair USES engine/edits)
nqlab_library(engine/pipeline USES engine/repair)
