# nqlab_library(FOLDER [WITH FOLDERS...] [EXCEPT FILES...] [PROBE]
#               [USES FOLDERS...] [NEEDS TARGETS...])
# makes a library of the sources in a folder of grader/, and in any that go with it: engine-score for
# engine/score. check_layers.cmake has the order in which folders may include each other.
function(nqlab_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg PROBE "" "WITH;EXCEPT;USES;NEEDS")
    string(REPLACE / - target ${folder})
    string(REPLACE / - used "${arg_USES}")
    add_library(${target} STATIC EXCLUDE_FROM_ALL)
    list(JOIN arg_EXCEPT "|" excepted)
    foreach(each ${folder} ${arg_WITH})
        file(GLOB sources CONFIGURE_DEPENDS ${lab_pattern}/grader/${each}/*.cpp)
        list(FILTER sources EXCLUDE REGEX "/(${excepted})$")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    target_include_directories(${target} PUBLIC ${lab}/grader)
    target_link_libraries(${target} PUBLIC ${used} ${arg_NEEDS})
    nqlab_own_code(${target} ${ARGN}) # which reads PROBE
endfunction()
