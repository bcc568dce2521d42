cmake_minimum_required(VERSION 3.22...4.1)
project(nqlab VERSION 1.1.0 DESCRIPTION "The N Queens recursion lab, and its grader" LANGUAGES CXX)

# In a handout, the machinery is out of sight.
set(lab ${PROJECT_SOURCE_DIR})
if(EXISTS ${lab}/.nqlab/cmake)
    set(lab ${lab}/.nqlab)
endif()

include(${lab}/cmake/settings.cmake)
include(${lab}/cmake/dependencies.cmake)
include(${lab}/cmake/layers.cmake)
enable_testing()

add_subdirectory(student)
add_subdirectory(${lab}/grader/core core)
add_subdirectory(${lab}/exercises exercises)
if(build_grader)
    add_subdirectory(${lab}/grader grader)
    include(${lab}/cmake/install.cmake OPTIONAL)
endif()
if(NQLAB_SELFTEST)
    add_subdirectory(tests)
endif()
