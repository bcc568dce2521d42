# For Emscripten, which must not see the system's include folder: only the two header libraries are
# taken from it, and GoogleTest is built from its source.
foreach(header nlohmann/json.hpp fmt/format.h)
    cmake_path(GET header PARENT_PATH name)
    find_path(NQLAB_${name}_HEADERS ${header} PATHS /usr/include /usr/local/include
        /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(COPY ${NQLAB_${name}_HEADERS}/${name} DESTINATION ${PROJECT_BINARY_DIR}/include)
endforeach()
foreach(target nlohmann_json::nlohmann_json fmt::fmt-header-only Iconv::Iconv Threads::Threads)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/include)
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)

add_compile_options(-O1 -fexceptions)
add_link_options(-O1 -fexceptions)
set(gtest_disable_pthreads ON CACHE BOOL "")
if(EXISTS /usr/src/googletest)
    set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest)
endif()
