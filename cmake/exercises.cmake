# Builds the project's student/ with the exercises' tests, which are in the folder ${lab}. A starter
# repository includes this file too.
include(${lab}/cmake/settings.cmake)
include(${lab}/cmake/dependencies.cmake)
include(${lab}/cmake/layers.cmake)
enable_testing()

# Under a generator such as Visual Studio's, a plain `cmake --build` builds Debug, but `ctest` needs telling.
file(CONFIGURE OUTPUT debug_by_default.cmake
    CONTENT "if(NOT CTEST_CONFIGURATION_TYPE)\n    set(CTEST_CONFIGURATION_TYPE Debug)\nendif()\n")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/debug_by_default.cmake)

add_subdirectory(student)
add_subdirectory(${lab}/grader/engine engine)
add_subdirectory(${lab}/grader/tutor tutor)
add_subdirectory(${lab}/grader/hosts/ctest hosts/ctest)
add_subdirectory(${lab}/exercises exercises)
