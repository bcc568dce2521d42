// Stand-ins for the library functions that would make an honest run slow or unrepeatable. They are
// a courtesy, not a guard: the sandbox refuses the real calls.
#include <dlfcn.h>
#include <sys/time.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <random>

#include "engine/run/recording.hpp"

namespace {

constexpr std::int64_t nanosPerSecond = 1'000'000'000;

// Starts at a fixed date, and moves with each sleep and each look, so that busy waits end too.
std::int64_t fakeClockNanos = 1'000'000'000 * nanosPerSecond;

int advanceFakeClock(std::int64_t nanos) {
    if (nanos > 0 && nanos < 1'000'000 * nanosPerSecond) fakeClockNanos += nanos;
    return 0;
}

timespec readFakeClock() {
    advanceFakeClock(nanosPerSecond / 100);
    return {fakeClockNanos / nanosPerSecond, fakeClockNanos % nanosPerSecond};
}

unsigned nextFakeRandom() {
    static std::minstd_rand numbers;  // NOLINT(cert-msc*): the point is to repeat
    return static_cast<unsigned>(numbers()) * 2654435761U;
}

}  // namespace

#ifdef __GLIBC__
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

NQLAB_EXPORT int nanosleep(const timespec* time, timespec* /*left*/) {
    return advanceFakeClock(time->tv_sec % 1'000'000 * nanosPerSecond + time->tv_nsec);
}

NQLAB_EXPORT int usleep(useconds_t micros) {
    return advanceFakeClock(std::int64_t{micros} * 1000);
}

NQLAB_EXPORT unsigned sleep(unsigned seconds) {
    return static_cast<unsigned>(advanceFakeClock(seconds * nanosPerSecond));
}

NQLAB_EXPORT int clock_gettime(clockid_t /*clock*/, timespec* now) noexcept {
    *now = readFakeClock();
    return 0;
}

NQLAB_EXPORT int gettimeofday(timeval* now, void* /*zone*/) noexcept {
    const timespec exact = readFakeClock();
    *now = {exact.tv_sec, exact.tv_nsec / 1000};
    return 0;
}

NQLAB_EXPORT time_t time(time_t* now) noexcept {
    const time_t seconds = readFakeClock().tv_sec;
    if (now != nullptr) *now = seconds;
    return seconds;
}

NQLAB_EXPORT clock_t clock() noexcept {
    readFakeClock();
    return fakeClockNanos / (nanosPerSecond / CLOCKS_PER_SEC) % 1'000'000'000'000;
}

// The server's own calls come here as well.
NQLAB_EXPORT ssize_t write(int fd, const void* bytes, size_t size) {
    using namespace nqlab::probe;
    static const auto real = reinterpret_cast<decltype(&write)>(dlsym(RTLD_NEXT, "write"));
    if (recording != nullptr && (fd == STDOUT_FILENO || fd == STDERR_FILENO)) {
        print({static_cast<const char*>(bytes), size});
        return static_cast<ssize_t>(size);
    }
    return real(fd, bytes, size);
}

NQLAB_EXPORT int system(const char* /*command*/) {
    errno = EPERM;
    return -1;
}

// GoogleTest stops if it cannot learn this.
NQLAB_EXPORT char* getcwd(char* folder, size_t size) noexcept {
    return folder == nullptr ? strdup("/") : std::strncpy(folder, "/", size);
}

// A log file in the current folder opens, and swallows what is written. std::ofstream comes here.
NQLAB_EXPORT FILE* fopen64(const char* path, const char* mode) {
    const char* name = std::strncmp(path, "./", 2) == 0 ? path + 2 : path;
    const bool isLog = mode[0] != 'r' && std::strchr(name, '/') == nullptr;
    if (isLog) return fdopen(dup(STDOUT_FILENO), "w+");
    errno = EACCES;
    return nullptr;
}

NQLAB_EXPORT FILE* fopen(const char* path, const char* mode) {
    return fopen64(path, mode);
}

// The standard streams stay as they are: output is still shown, and input is still empty.
NQLAB_EXPORT FILE* freopen64(const char* /*path*/, const char* /*mode*/, FILE* stream) {
    return stream;
}

NQLAB_EXPORT FILE* freopen(const char* path, const char* mode, FILE* stream) {
    return freopen64(path, mode, stream);
}

NQLAB_EXPORT int fclose(FILE* stream) {
    static const auto real = reinterpret_cast<decltype(&fclose)>(dlsym(RTLD_NEXT, "fclose"));
    return stream == stdin || stream == stdout || stream == stderr ? 0 : real(stream);
}

// Those streams cannot be made wide.
NQLAB_EXPORT wint_t putwc(wchar_t letter, FILE* stream) {
    std::fputc(letter < 0x80 ? letter : '?', stream);
    return static_cast<wint_t>(letter);
}

NQLAB_EXPORT wint_t putwchar(wchar_t letter) {
    return putwc(letter, stdout);
}

// Every locale exists, and is the plain one. std::locale comes to __newlocale.
NQLAB_EXPORT char* setlocale(int /*category*/, const char* /*name*/) noexcept {
    return const_cast<char*>("C");
}

NQLAB_EXPORT locale_t newlocale(int mask, const char* /*name*/, locale_t base) noexcept {
    static const auto real = reinterpret_cast<decltype(&newlocale)>(dlsym(RTLD_NEXT, "newlocale"));
    return real(mask, "C", base);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
NQLAB_EXPORT locale_t __newlocale(int mask, const char* name, locale_t base) noexcept {
    return newlocale(mask, name, base);
}

}  // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#endif

// For "any column" chosen by std::random_device.
#ifdef __GLIBCXX__
void std::random_device::_M_init(const std::string& /*token*/) {}
void std::random_device::_M_fini() {}
std::random_device::result_type std::random_device::_M_getval() {
    return nextFakeRandom();
}
#else
std::random_device::random_device(const std::string& /*token*/) {}
std::random_device::~random_device() = default;
std::random_device::result_type std::random_device::operator()() {
    return nextFakeRandom();
}
#endif
