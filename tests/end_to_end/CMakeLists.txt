# These use nqlab as its users do. Debian's Python is preferred, since it has Selenium.
find_program(NQLAB_PYTHON python3 HINTS /usr/bin REQUIRED)

add_executable(grade-once grade_once.cpp)
target_link_libraries(grade-once PRIVATE cli kit-puzzle ${all_suites})
set_target_properties(grade-once PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>) # beside nqlab
nqlab_own_code(grade-once)

# Adds test_NAME.py, or one class of it, for each name. Those with a higher cost start first.
# ../CMakeLists.txt says what the label decides.
function(nqlab_end_to_end label cost)
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name} COMMAND ${NQLAB_PYTHON} -B -m unittest -v test_${name}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES LABELS ${label} COST ${cost} TIMEOUT 7200
            ENVIRONMENT NQLAB_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endfunction()

nqlab_end_to_end(quick 30 cohort starter publish)
nqlab_end_to_end(quick-sanitize 10 batch confinement formats gradebooks overrides owners returns)
nqlab_end_to_end(sanitize 10 feedback fetches history lab_data people recipes rules state timeline updates uploads)
nqlab_end_to_end(slow 30 plain_ctest own_copy)
nqlab_end_to_end(slow 20 advice credit limits marks slips install optional quiz undefined values)
nqlab_end_to_end(slow 10 defaults term oral test_files.SubsetSum)
nqlab_end_to_end(browser 10 class_page debugger interviews marking pages replays)

# These need the other compilers that .ci/all-cases installs, and are skipped without it.
set(system_tests systems.Gcc systems.Clang systems.Windows systems.Releases)
nqlab_end_to_end(systems 30 ${system_tests})

# The site is written once, for the tests that open it.
set(browser_tests browsers.Chromium browsers.Firefox browsers.WebKit)
nqlab_end_to_end(browser 50 site.Writing)
nqlab_end_to_end(browser 40 site.Page test_files.InstructorsOwn ${browser_tests})
set_tests_properties(site.Writing PROPERTIES FIXTURES_SETUP site)
set_tests_properties(site.Page test_files.InstructorsOwn ${browser_tests} PROPERTIES FIXTURES_REQUIRED site)
set_tests_properties(browsers.Firefox browsers.WebKit ${system_tests}
    PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")

# The cohort is graded once, for the tests that read what is said of each case.
if(NQLAB_SANITIZE)
    set(grading graded.Texts) # no test there reads a page
else()
    set(grading graded.Pages)
endif()
nqlab_end_to_end(slow 50 ${grading})
set_tests_properties(${grading} PROPERTIES FIXTURES_SETUP graded)
set_property(TEST feedback replays undefined values ${browser_tests} APPEND PROPERTY FIXTURES_REQUIRED graded)
