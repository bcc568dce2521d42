# tools.cpp adds the flags that depend on which g++ is used.
#
# Unoptimised, so that recursion stays visible, and with line tables only, which is quicker. A
# distribution's hardening is switched off, so that it cannot change a score, and division is
# checked, because only some processors trap it. No -pipe: a source could #include that pipe.
set(submission_flags -std=c++20 -O0 -g1 -fPIC -fno-omit-frame-pointer -fno-stack-protector
    -U_FORTIFY_SOURCE -fsanitize=return,integer-divide-by-zero -Dmain=nqlabUnusedMain
    -Wparentheses -Wempty-body -Wunused-value)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND submission_flags -fsanitize-coverage=trace-pc -fmax-errors=3
        -D_GLIBCXX_NO_ASSERTIONS -Wshadow=local)
    set(edited_copy_flags -w -g0 -ftabstop=1 -fmax-errors=0 -fno-diagnostics-show-caret)
else()
    list(APPEND submission_flags -fsanitize-coverage=trace-pc,no-prune -ferror-limit=3 -gdwarf-4
        -fno-crash-diagnostics -fsemantic-interposition -fno-sanitize-link-runtime -Wshadow
        ${zero_init_flags})
    set(edited_copy_flags -w -ferror-limit=0 -fno-caret-diagnostics)
endif()

if(APPLE) # whose linker hides what is not named, and refuses an exact name that is not defined
    set(submission_link_flags -shared -Wl,-flat_namespace -Wl,-exported_symbol,_nqlab*
        -Wl,-exported_symbol,__ZN7NQueens* -Wl,-exported_symbol,__ZNK7NQueens*)
else()
    list(APPEND submission_flags -fno-plt)
    set(submission_link_flags -shared -Wl,-z,defs -Wl,-Bsymbolic -Wl,--as-needed)
endif()

# Submissions share a process with the probe, so they must use the same standard library.
string(REGEX MATCH "-stdlib=[^ ]+" library_flag "${CMAKE_CXX_FLAGS}")
list(APPEND submission_flags ${library_flag})
list(APPEND submission_link_flags ${library_flag})
configure_file(config.hpp.in config.hpp @ONLY)

nqlab_library(hosts/linux/compile USES hosts/linux/confine hosts/linux/system engine/compile)
target_include_directories(hosts-linux-compile PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/../../..)
