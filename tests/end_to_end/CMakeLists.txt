# These use nqlab as its users do. Debian's Python is preferred, since it has Selenium.
find_program(NQLAB_PYTHON python3 HINTS /usr/bin REQUIRED)

# Adds test_NAME.py, or one class of it, for each name. Those with a higher cost start first.
function(nqlab_end_to_end label cost)
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name} COMMAND ${NQLAB_PYTHON} -B -m unittest -v test_${name}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES LABELS ${label} COST ${cost} TIMEOUT 7200
            ENVIRONMENT NQLAB_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endfunction()

nqlab_end_to_end(builds 30 plain_ctest publish own_copy starter)
nqlab_end_to_end(scores 20 advice cohort credit limits marks slips install optional quiz undefined
    values)
nqlab_end_to_end(scores 10 defaults term)
nqlab_end_to_end(grader 10 batch confinement feedback fetches formats gradebooks history lab_data
    overrides owners people recipes returns rules state timeline updates uploads)
nqlab_end_to_end(browser 10 class_page debugger interviews marking pages replays)

# These need the other compilers that .ci/all-cases installs, and are skipped without it.
set(system_tests systems.Gcc systems.Clang systems.Windows systems.Releases)
nqlab_end_to_end(systems 30 ${system_tests})

# The site is written once, for the tests that open it.
set(site_tests site.Page browsers.Chromium browsers.Firefox browsers.WebKit)
nqlab_end_to_end(browser 50 site.Writing)
nqlab_end_to_end(browser 40 ${site_tests})
set_tests_properties(site.Writing PROPERTIES FIXTURES_SETUP site)
set_tests_properties(${site_tests} PROPERTIES FIXTURES_REQUIRED site)
set_tests_properties(browsers.Firefox browsers.WebKit ${system_tests}
    PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")
