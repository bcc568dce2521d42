// Stands in for <windows.h> and <conio.h>, which students on Windows include only to pause.
#ifndef NQLAB_WINDOWS_H
#define NQLAB_WINDOWS_H

inline void Sleep(unsigned long /*milliseconds*/) {}

inline int getch() {
    return '\r';
}

inline int _getch() {
    return getch();
}

#endif
