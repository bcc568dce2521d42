// Stands in for <windows.h>, which students include to pause, or to colour and clear the console.
// Every call succeeds, and does nothing.
#pragma once

#include <cstdlib>
#include <cstring>
#include <ctime>

#include "conio.h"

using BOOL = int;
using BYTE = unsigned char;
using CHAR = char;
using DWORD = unsigned long;
using HANDLE = void*;
using HWND = void*;
using LONG = long;
using LPCSTR = const char*;
using LPCWSTR = const wchar_t*;
using LPDWORD = DWORD*;
using SHORT = short;
using TCHAR = char;
using UINT = unsigned;
using ULONGLONG = unsigned long long;
using WCHAR = wchar_t;
using WORD = unsigned short;

// Their members are ints, so that {column, row} needs no cast.
struct COORD {
    int X, Y;
};
struct SMALL_RECT {
    int Left, Top, Right, Bottom;
};
struct CONSOLE_CURSOR_INFO {
    DWORD dwSize;
    BOOL bVisible;
};
struct CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
};

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ZeroMemory(start, size) std::memset(start, 0, size)

constexpr DWORD STD_INPUT_HANDLE = 0, STD_OUTPUT_HANDLE = 1, STD_ERROR_HANDLE = 2;
constexpr WORD FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4;
constexpr WORD BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64;
constexpr WORD FOREGROUND_INTENSITY = 8, BACKGROUND_INTENSITY = 128;
constexpr UINT CP_ACP = 0, CP_UTF8 = 65001, MB_OK = 0, SW_MAXIMIZE = 3;

// Programs define these themselves when they find them missing.
#ifndef ENABLE_VIRTUAL_TERMINAL_PROCESSING
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x0004
#endif
#define ENABLE_PROCESSED_OUTPUT 0x0001

inline void Sleep(DWORD /*milliseconds*/) {}

inline HANDLE GetStdHandle(DWORD /*which*/) {
    static int console;
    return &console;
}

inline HWND GetConsoleWindow() {
    return GetStdHandle(STD_OUTPUT_HANDLE);
}

inline DWORD GetTickCount() {
    return static_cast<DWORD>(std::clock() / (CLOCKS_PER_SEC / 1000));
}

#define GetTickCount64 GetTickCount
#define GetLastError() 0

// An argument may be a list in braces, which no one function could take for all of these.
struct NqlabAnything {
    template <class... Parts>
    NqlabAnything(const Parts&... /*parts*/) {}
};

inline BOOL nqlabSucceed(NqlabAnything = {}, NqlabAnything = {}, NqlabAnything = {},
                         NqlabAnything = {}, NqlabAnything = {}, NqlabAnything = {}) {
    return TRUE;
}

#define AllocConsole nqlabSucceed
#define Beep nqlabSucceed
#define CloseHandle nqlabSucceed
#define FillConsoleOutputAttribute nqlabSucceed
#define FillConsoleOutputCharacter nqlabSucceed
#define FillConsoleOutputCharacterA nqlabSucceed
#define FillConsoleOutputCharacterW nqlabSucceed
#define FlushConsoleInputBuffer nqlabSucceed
#define GetConsoleCP nqlabSucceed
#define GetConsoleCursorInfo nqlabSucceed
#define GetConsoleMode nqlabSucceed
#define GetConsoleOutputCP nqlabSucceed
#define GetConsoleScreenBufferInfo nqlabSucceed
#define MessageBeep nqlabSucceed
#define MessageBox nqlabSucceed
#define MessageBoxA nqlabSucceed
#define MessageBoxW nqlabSucceed
#define MoveWindow nqlabSucceed
#define OutputDebugString nqlabSucceed
#define OutputDebugStringA nqlabSucceed
#define OutputDebugStringW nqlabSucceed
#define SetConsoleCP nqlabSucceed
#define SetConsoleCursorInfo nqlabSucceed
#define SetConsoleCursorPosition nqlabSucceed
#define SetConsoleMode nqlabSucceed
#define SetConsoleOutputCP nqlabSucceed
#define SetConsoleScreenBufferSize nqlabSucceed
#define SetConsoleTextAttribute nqlabSucceed
#define SetConsoleTitle nqlabSucceed
#define SetConsoleTitleA nqlabSucceed
#define SetConsoleTitleW nqlabSucceed
#define SetConsoleWindowInfo nqlabSucceed
#define ShowWindow nqlabSucceed
#define WriteConsole nqlabSucceed
#define WriteConsoleA nqlabSucceed
#define WriteConsoleW nqlabSucceed
