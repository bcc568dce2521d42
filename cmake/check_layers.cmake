# cmake -DLAB=FOLDER -DLAYERS=FILE -P check_layers.cmake
# Each line of LAYERS is a folder of grader/, and then all the folders that it may include from.
cmake_minimum_required(VERSION 3.22...4.1)
string(REGEX REPLACE "([][*?])" "[\\1]" lab_pattern "${LAB}")

# Any header with a .h, and those standard ones that reach the system.
set(impure "^[^ ]*\\.h$|^(cstdio|csignal|ctime|chrono|filesystem|fstream|iostream|random|thread)$")

file(STRINGS ${LAYERS} layers)
foreach(layer IN LISTS layers)
    string(REPLACE " " ";" reach "${layer}")
    list(GET reach 0 folder)
    list(JOIN reach "|" allowed)
    file(GLOB sources RELATIVE ${LAB} ${lab_pattern}/grader/${folder}/*.[ch]pp)
    foreach(source IN LISTS sources)
        file(READ ${LAB}/${source} text)
        string(REGEX MATCHALL "\n#include [<\"][^>\"\n]*" includes "\n${text}")
        foreach(include IN LISTS includes)
            string(SUBSTRING "${include}" 11 -1 name)
            if(include MATCHES "\"")
                if(name MATCHES "/" AND NOT name MATCHES "^(${allowed})/[a-z_0-9]*\\.hpp$")
                    message(SEND_ERROR "${source} includes ${name}, which ${folder} does not use")
                endif()
            elseif(folder MATCHES "^(engine|tutor|course)" AND NOT "hosts/linux/system" IN_LIST reach AND name MATCHES "${impure}"
                    AND NOT name MATCHES "^(fmt/|gtest/|date/|nettle/|iconv.h|regex.h|utf8proc.h)")
                message(SEND_ERROR "${source} includes <${name}>, but ${folder} makes no system call")
            endif()
        endforeach()
    endforeach()
endforeach()
