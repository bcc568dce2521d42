# These use nqlab as its users do. Debian's Python is preferred, since it has Selenium.
find_program(NQLAB_PYTHON python3 HINTS /usr/bin REQUIRED)

function(nqlab_end_to_end label cost)
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name} COMMAND ${NQLAB_PYTHON} -B -m unittest -v test_${name}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES LABELS ${label} COST ${cost} TIMEOUT 1200
            ENVIRONMENT NQLAB_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endfunction()

nqlab_end_to_end(builds 30 plain_ctest publish own_copy)
nqlab_end_to_end(scores 20 cohort limits slips install optional)
nqlab_end_to_end(grader 10 batch gradebooks history uploads)
nqlab_end_to_end(commands 10 confinement feedback formats lab_data overrides owners people returns)
nqlab_end_to_end(browser 10 class_page pages replays)
nqlab_end_to_end(browser 40 site)
set_tests_properties(site PROPERTIES TIMEOUT 7200)
