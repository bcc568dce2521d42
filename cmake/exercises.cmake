# Builds the project's student/ with the exercises' tests, which are in the folder ${lab}. A starter
# repository includes this file too.
include(${lab}/cmake/settings.cmake)
include(${lab}/cmake/dependencies.cmake)
include(${lab}/cmake/layers.cmake)
enable_testing()

add_subdirectory(student)
add_subdirectory(${lab}/grader/engine engine)
add_subdirectory(${lab}/grader/tutor tutor)
add_subdirectory(${lab}/grader/hosts/ctest hosts/ctest)
add_subdirectory(${lab}/exercises exercises)
