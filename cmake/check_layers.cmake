# cmake -DLAB=FOLDER -P check_layers.cmake
# A file in grader/ may include only from its own layer, and from those listed before it.
cmake_minimum_required(VERSION 3.22...4.1)

# These open no file and start no process. Each entry is a pattern for the start of a path.
set(pure_layers engine/base engine/syntax engine/model engine/run engine/suites engine/score
    engine/json engine/upload engine/compile engine/edits engine/repair engine
    tutor/text tutor/replay tutor "course/(course|tables|people|marks|sheets|timeline|review)")
set(other_layers "hosts/linux/(system|confine|probe)" hosts course update publish verify cli)

# Any header with a .h, and those standard ones that reach the system.
set(system_header "<(.*\\.h|cstdio|csignal|ctime|chrono|filesystem|fstream|iostream|random|thread)>")
set(pure_library "<(fmt/|gtest/|date/|nettle/|iconv.h|regex.h|utf8proc.h)")

string(REGEX REPLACE "([][*?])" "[\\1]" lab_pattern "${LAB}")
file(GLOB_RECURSE sources RELATIVE ${LAB}/grader ${lab_pattern}/grader/*.[ch]pp)
set(allowed "[^/]*\"") # a header beside the file
foreach(layer IN LISTS pure_layers other_layers)
    string(APPEND allowed "|${layer}")
    set(in_layer ${sources})
    list(FILTER in_layer INCLUDE REGEX "^${layer}")
    list(FILTER sources EXCLUDE REGEX "^${layer}")
    foreach(source IN LISTS in_layer)
        file(STRINGS ${LAB}/grader/${source} includes REGEX "^#include ")
        foreach(include IN LISTS includes)
            if(include MATCHES "^#include \"" AND NOT include MATCHES "^#include \"(${allowed})")
                message(SEND_ERROR "${source} has ${include}, but ${layer} does not use that folder")
            elseif(layer IN_LIST pure_layers AND include MATCHES "${system_header}"
                    AND NOT include MATCHES "${pure_library}")
                message(SEND_ERROR "${source} has ${include}, but ${layer} makes no system call")
            endif()
        endforeach()
    endforeach()
endforeach()
