// Stands in for Windows' <conio.h>. Every key that is waited for is Enter, and comes at once.
#pragma once

inline int getch() {
    return '\r';
}

#define _getch getch
#define getche getch
#define _getche getch
#define kbhit() 1
#define _kbhit() 1
