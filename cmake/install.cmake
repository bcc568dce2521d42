# An installed nqlab reads the lab from share/nqlab, where no submission can: the compiler is
# allowed bin/, include/ and lib/ only. The sources are there because `handout` passes them on.
install(TARGETS nqlab DESTINATION bin COMPONENT nqlab)
install(TARGETS nqlab-suites nqlab-probe nqlab-runtime DESTINATION libexec/nqlab COMPONENT nqlab)
install(DIRECTORY cmake docs exercises grader student DESTINATION share/nqlab COMPONENT nqlab)
install(FILES CMakeLists.txt LICENSE README.md nqlab .gitignore .gitattributes
    DESTINATION share/nqlab COMPONENT nqlab)
install(FILES .github/workflows/grade.yml DESTINATION share/nqlab/.github/workflows COMPONENT nqlab)
if(EXISTS ${PROJECT_SOURCE_DIR}/reference)
    install(DIRECTORY reference DESTINATION share/nqlab COMPONENT nqlab)
endif()

# The package needs the very compiler that it was built with.
file(REAL_PATH ${CMAKE_CXX_COMPILER} package_compiler)
find_program(NQLAB_DPKG_QUERY dpkg-query)
set(compiler_package "")
if(NQLAB_DPKG_QUERY)
    execute_process(COMMAND ${NQLAB_DPKG_QUERY} --search ${package_compiler}
        OUTPUT_VARIABLE owner ERROR_QUIET)
    if(owner MATCHES "^([^:]+):" AND NOT CMAKE_MATCH_1 STREQUAL "ccache")
        set(compiler_package ", ${CMAKE_MATCH_1}")
    endif()
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The nqlab authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, binutils${compiler_package}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
