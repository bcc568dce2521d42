// Stands in for Windows' <tchar.h>, which Visual Studio's new projects include.
#pragma once

using _TCHAR = char;
#define _T(text) text
