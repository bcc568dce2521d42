# An installed nqlab reads the lab from share/nqlab, where no submission can: the compiler is
# allowed bin/, include/ and lib/ only. The sources are there because `handout` passes them on.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME nqlab)
install(TARGETS nqlab DESTINATION bin)
install(TARGETS nqlab-probe nqlab-runtime DESTINATION libexec/nqlab)
install(DIRECTORY ${PROJECT_BINARY_DIR}/libexec/nqlab/tests DESTINATION libexec/nqlab)
if(build_tool)
    install(TARGETS tool-public tool-hidden DESTINATION libexec/nqlab)
    install(FILES ${PROJECT_BINARY_DIR}/libexec/nqlab/tool-licences.txt DESTINATION libexec/nqlab)
endif()
install(DIRECTORY cmake docs exercises grader student DESTINATION share/nqlab
    PATTERN node_modules EXCLUDE)
install(FILES .gitattributes .gitignore CHANGELOG.md CMakeLists.txt CMakePresets.json LICENSE README.md nqlab
    DESTINATION share/nqlab)

# Only its owner can read the solution, the hidden tests and the seed. Under sudo, that is whoever ran
# sudo.
set(private FILE_PERMISSIONS OWNER_READ OWNER_WRITE DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
install(DIRECTORY reference DESTINATION share/nqlab OPTIONAL ${private} PATTERN hidden.json EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/libexec/nqlab/hidden-tests DESTINATION libexec/nqlab ${private})
install(CODE "set(seed_file [==[${lab}/reference/hidden.json]==])")
install(CODE [[
    # A seed that the installed nqlab has made stays, unless the checkout has one of its own by now.
    set(folder "${CMAKE_INSTALL_PREFIX}/share/nqlab/reference")
    if(EXISTS "${seed_file}")
        file(STRINGS "${seed_file}" is_released_seed REGEX " 20021848}")
        if(is_released_seed AND EXISTS "$ENV{DESTDIR}${folder}/hidden.json")
            file(CHMOD "$ENV{DESTDIR}${folder}/hidden.json" PERMISSIONS OWNER_READ OWNER_WRITE)
        else()
            file(INSTALL "${seed_file}" DESTINATION "${folder}" FILE_PERMISSIONS OWNER_READ OWNER_WRITE)
        endif()
    endif()
    if(DEFINED ENV{SUDO_UID} AND NOT DEFINED ENV{DESTDIR})
        execute_process(COMMAND chown -R $ENV{SUDO_UID} "${folder}"
            "${CMAKE_INSTALL_PREFIX}/libexec/nqlab/hidden-tests" ERROR_QUIET)
    endif()]])

# The package needs the very compiler that it was built with.
file(REAL_PATH ${CMAKE_CXX_COMPILER} package_compiler)
execute_process(COMMAND dpkg-query --search ${package_compiler} OUTPUT_VARIABLE owner ERROR_QUIET)
if(owner MATCHES "^([^:]+):" AND NOT CMAKE_MATCH_1 STREQUAL "ccache")
    set(compiler_package ", ${CMAKE_MATCH_1}")
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The nqlab authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, tzdata, binutils${compiler_package}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
