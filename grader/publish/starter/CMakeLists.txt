cmake_minimum_required(VERSION 3.22...4.1)
project(nqueens LANGUAGES CXX)

# The tests are in an archive, which is unpacked into the build folder whenever it has changed.
set(archive ${PROJECT_SOURCE_DIR}/.nqlab/source.tar.gz)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archive})
file(SHA256 ${archive} hash)
string(SUBSTRING ${hash} 0 8 hash)
set(lab ${PROJECT_BINARY_DIR}/_deps/lab-${hash})
if(NOT EXISTS ${lab}/unpacked)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${lab})
    file(TOUCH ${lab}/unpacked)
endif()

set(NQLAB_GRADER OFF CACHE STRING "./nqlab needs no build" FORCE)
include(${lab}/cmake/exercises.cmake)
