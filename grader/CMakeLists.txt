set(helpers_dir ${PROJECT_BINARY_DIR}/libexec/nqlab)
file(CONFIGURE OUTPUT ${helpers_dir}/lab-root CONTENT "@PROJECT_SOURCE_DIR@\n" @ONLY)

# nqlab_library(NAME SOURCES... [USES TARGETS...]) makes the folder's library, nqlab-NAME.
function(nqlab_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    add_library(nqlab-${name} STATIC ${arg_UNPARSED_ARGUMENTS})
    target_include_directories(nqlab-${name} PUBLIC ${PROJECT_SOURCE_DIR}/grader)
    target_link_libraries(nqlab-${name} PUBLIC ${arg_USES})
    nqlab_own_code(nqlab-${name})
endfunction()

# The slowest to compile come first, so that the cores finish together.
foreach(folder cli report probe support confine stage compile judge suites render replay student)
    add_subdirectory(${folder})
endforeach()

# The students' repository has no instructor/.
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/instructor/CMakeLists.txt)
    add_subdirectory(instructor)
    target_link_libraries(nqlab PRIVATE nqlab-instructor)
    target_compile_definitions(nqlab PRIVATE NQLAB_INSTRUCTOR)
endif()
