// The student's standard streams.
#include <fcntl.h>

#include <cstdio>
#include <iostream>

#include "hosts/linux/probe/probe.hpp"
#include "hosts/linux/system/descriptor.hpp"

namespace nqlab::probe {
namespace {

class Console : public std::streambuf {
protected:
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        print({text, static_cast<std::size_t>(size)});
        return size;
    }
    int overflow(int letter) override {
        const auto text = static_cast<char>(letter);
        if (letter != EOF) print({&text, 1});
        return 0;
    }
    int underflow() override {
        if (!enterIsPressed()) return EOF;
        setg(&newline, &newline, &newline + 1);
        return newline;
    }

private:
    char newline = '\n';
};

template <class Count, class Size>
Count writeStream(void* /*cookie*/, const char* text, Size size) {
    print({text, static_cast<std::size_t>(size)});
    return static_cast<Count>(size);
}

template <class Count, class Size>
Count readStream(void* /*cookie*/, char* text, Size /*size*/) {
    if (!enterIsPressed()) return 0;
    *text = '\n';
    return 1;
}

bool replaceStream(FILE*& stream, [[maybe_unused]] const char* mode) {
#ifdef __APPLE__
    stream = funopen(nullptr, readStream<int, int>, writeStream<int, int>, nullptr, nullptr);
#else
    stream =
        fopencookie(nullptr, mode,
                    {readStream<ssize_t, size_t>, writeStream<ssize_t, size_t>, nullptr, nullptr});
#endif
    return stream != nullptr && setvbuf(stream, nullptr, _IONBF, 0) == 0;
}

}  // namespace

bool redirectConsole() {
    const Descriptor nothing(open("/dev/null", O_RDWR));
    for (const int stream : {0, 1, 2}) {
        if (dup2(nothing.get(), stream) < 0) return false;
    }
    static Console console;
    for (std::ios* stream :
         std::initializer_list<std::ios*>{&std::cin, &std::cout, &std::cerr, &std::clog}) {
        stream->rdbuf(&console);
    }
    return replaceStream(stdin, "r") && replaceStream(stdout, "w") && replaceStream(stderr, "w");
}

bool reopenInput() {
    const bool hadEnded = std::cin.eof() || std::feof(stdin) != 0;
    std::cin.clear();
    std::clearerr(stdin);
    return hadEnded;
}

}  // namespace nqlab::probe
