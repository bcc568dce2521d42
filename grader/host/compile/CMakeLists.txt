# Submissions are built by the compiler that builds the probe, so that their libraries agree.
set(submission_compiler ${CMAKE_CXX_COMPILER})
file(REAL_PATH ${CMAKE_CXX_COMPILER} real_compiler)
if(real_compiler MATCHES "ccache$") # a confined compiler has no cache to write to
    cmake_path(GET CMAKE_CXX_COMPILER FILENAME compiler_name)
    find_program(NQLAB_PLAIN_COMPILER ${compiler_name} PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
    set(submission_compiler ${NQLAB_PLAIN_COMPILER})
endif()

# Unoptimised, so that recursion stays visible, and with line tables only, which is quicker. A
# distribution's hardening is switched off, so that it cannot change a score, and division is
# checked, because only some processors trap it. No -pipe: a source could #include that pipe.
set(submission_flags -std=c++20 -O0 -g1 -fPIC -fno-omit-frame-pointer -fno-stack-protector
    -U_FORTIFY_SOURCE -fsanitize=return,integer-divide-by-zero -Dmain=nqlabUnusedMain
    ${zero_init_flags} -Wparentheses -Wempty-body -Wunused-value)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND submission_flags -fsanitize-coverage=trace-pc -fmax-errors=3
        -D_GLIBCXX_NO_ASSERTIONS -Wshadow=local)
    set(edited_copy_flags -w -g0 -ftabstop=1 -fmax-errors=0 -fno-diagnostics-show-caret)
else()
    list(APPEND submission_flags -fsanitize-coverage=trace-pc,no-prune -ferror-limit=3 -gdwarf-4
        -fno-crash-diagnostics -fsemantic-interposition -fno-sanitize-link-runtime -Wshadow)
    set(edited_copy_flags -w -ferror-limit=0 -fno-caret-diagnostics)
endif()

if(APPLE)
    set(submission_link_flags -shared -Wl,-flat_namespace -Wl,-exported_symbol,_nqlabAdapter)
else()
    list(APPEND submission_flags -fno-plt)
    set(submission_link_flags -shared -Wl,-z,defs -Wl,-Bsymbolic -Wl,--as-needed)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=gold NQLAB_HAS_GOLD) # a third of GNU ld's time
    if(NQLAB_HAS_GOLD)
        list(APPEND submission_link_flags -fuse-ld=gold)
    endif()
endif()

cmake_path(GET submission_compiler PARENT_PATH compiler_folder)
if(APPLE)
    find_program(NQLAB_ADDR2LINE atos)
else()
    find_program(NQLAB_ADDR2LINE addr2line HINTS ${compiler_folder} /usr/bin)
endif()
configure_file(config.hpp.in config.hpp @ONLY)

nqlab_library(host/compile compiler.cpp toolkit.cpp tools.cpp USES host/confine host/system core/compile)
target_include_directories(host-compile PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/../..)
