#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <string_view>
#include <utility>

#include "engine/base/errors.hpp"

namespace nqlab {

// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int fd) : fd(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd(std::exchange(other.fd, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(fd, other.fd);
        return *this;
    }
    ~Descriptor() {
        if (isOpen()) close(fd);
    }

    int get() const { return fd; }
    bool isOpen() const { return fd >= 0; }

private:
    int fd = -1;
};

// The two ends of a channel between processes. They are sockets, because a pipe can be opened again
// as /dev/stdout, and a compiler that is made to #include its own output would wait for ever.
inline std::pair<Descriptor, Descriptor> makeChannel() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throwSystemError("make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// False, with errno set, if not all of it could be written.
inline bool writeAll(int fd, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(fd, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

}  // namespace nqlab
