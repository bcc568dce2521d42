// Stands in for <setjmp.h>, which the site's compiler refuses: WebAssembly cannot jump out of a
// call. The header can be included, but a longjmp ends the run, as a throw does.
#pragma once

typedef int jmp_buf[1];

#define setjmp(buffer) ((void)(buffer), 0)

[[noreturn]] inline void longjmp(jmp_buf, int) {
    throw 0;
}
