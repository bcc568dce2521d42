# cmake -DWORK=student -DCALLS=NAMES -P find_calls.cmake
# Writes calls.inc for the added functions that the student has defined so far: to call one that is
# only declared would stop every test from linking.
foreach(part cpp hpp)
    file(READ ${WORK}/nqueens.${part} text)
    string(REGEX REPLACE "//[^\n]*|/\\*([^*]|\\*+[^*/])*\\*+/" "" ${part} "${text}")
endforeach()
set(lines "")
foreach(name IN LISTS CALLS)
    if(cpp MATCHES "NQueens[ \t]*::[ \t]*${name}[ \t]*\\(" OR hpp MATCHES "${name}[ \t]*\\([^;{]*{")
        string(APPEND lines "NQLAB_CALL(${name})\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT calls.inc CONTENT "${lines}")
