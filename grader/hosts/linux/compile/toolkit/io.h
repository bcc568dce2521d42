// Stands in for Windows' <io.h>, which is included to print a crown in Unicode.
#pragma once

#include <unistd.h>

#include <cstdio>

#define _O_TEXT 0
#define _O_WTEXT 0
#define _O_U8TEXT 0
#define _O_U16TEXT 0
#define _fileno fileno
#define _isatty isatty

inline int _setmode(int /*file*/, int /*mode*/) {
    return 0;
}
