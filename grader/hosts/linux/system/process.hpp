// Child processes that cannot outlive their owner.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/linux/system/descriptor.hpp"

namespace nqlab {

struct Command {
    std::vector<std::string> arguments;         // the first is the program's full path
    std::vector<std::string> environment = {};  // all of it: nothing is inherited
    std::string directory = "/";

    // Runs in the child before the program does, and may make only async-signal-safe calls.
    std::function<bool()> prepare = {};

    // The longest that any one wait may take. Exceeding it throws a GraderError, and never fails
    // the student, since a busy machine may be the cause.
    std::chrono::seconds timeout{600};
};

struct ProcessResult {
    int status = 0;
    std::string output;  // its beginning, if it was long
};

// A running child. Its standard output and standard error share one pipe. The destructor kills its
// whole process group.
class Process {
public:
    explicit Process(const Command& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void write(std::string_view bytes);

    // Returns fewer than `count` bytes only at the end of the output.
    std::string read(std::size_t count);

    // The exit status, or 128 plus the signal that ended it.
    int wait();

    // Closes its input, and reads to the end of its output.
    ProcessResult finish();

private:
    std::string program;
    std::chrono::seconds timeout;
    pid_t pid = -1;
    Descriptor input;
    Descriptor output;
};

inline ProcessResult runCommand(const Command& command) {
    return Process(command).finish();
}

// Keeps this process's memory and environment from the same user's other processes. Without
// Landlock, a submission could otherwise read the hidden seed there.
void hideFromOtherProcesses();

}  // namespace nqlab
