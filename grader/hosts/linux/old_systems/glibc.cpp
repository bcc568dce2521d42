// The tool that is handed out must start on glibc 2.34, whichever glibc it was built with. These
// are the later functions that it, or a library inside it, may call. `handout` says if it needs
// another. No header is included, since a newer one gives the old names to the new functions.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, cert-dcl*)
#pragma GCC visibility push(default)
extern "C" {
long oldStrtol(const char*, char**, int) __asm__("strtol");
unsigned long oldStrtoul(const char*, char**, int) __asm__("strtoul");
int oldGetentropy(void*, unsigned long) __asm__("getentropy");
}

#pragma GCC visibility push(hidden)
extern "C" {

// Since 2.38 these also read "0b101". On a 64-bit system, a long is as wide as a long long.
long __isoc23_strtol(const char* text, char** end, int base) {
    return oldStrtol(text, end, base);
}
long __isoc23_strtoll(const char* text, char** end, int base) {
    return oldStrtol(text, end, base);
}
unsigned long __isoc23_strtoul(const char* text, char** end, int base) {
    return oldStrtoul(text, end, base);
}
unsigned long __isoc23_strtoull(const char* text, char** end, int base) {
    return oldStrtoul(text, end, base);
}

// Since 2.36
void arc4random_buf(void* bytes, unsigned long count) {
    if (oldGetentropy(bytes, count) != 0) __builtin_trap();
}
unsigned arc4random() {
    unsigned number = 0;
    arc4random_buf(&number, sizeof number);
    return number;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, cert-dcl*)
