// Child processes that cannot outlive their owner.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "hosts/linux/system/descriptor.hpp"

namespace nqlab {

struct Command {
    std::vector<std::string> arguments;    // the first is the program's full path
    std::vector<std::string> environment;  // all of it: nothing is inherited
    std::string directory = "/";

    // Runs in the child before the program does, while the child may still share our memory. So it
    // may do nothing but make system calls. Returns false, with errno set, on failure.
    std::function<bool()> prepare;

    // The longest that any one wait may take. Exceeding it throws a GraderError, and never fails
    // the student, since a busy machine may be the cause.
    std::chrono::seconds timeout{600};
};

struct ProcessResult {
    int status = 0;      // the exit status, or 128 plus the signal that ended it
    std::string output;  // its beginning, if it was long
};

// A running child. Its standard output and standard error are read as one stream. The destructor
// kills its whole process group.
class Process {
public:
    explicit Process(const Command& command);
    ~Process();

    // If the child has quit, nothing is written. Its output or its status then says why.
    void write(std::string_view bytes) { writeAll(channel.get(), bytes); }

    // Returns fewer than `count` bytes only at the end of the output.
    std::string read(std::size_t count);

    // Closes its input, reads to the end of its output, and waits for it to end.
    ProcessResult finish();

private:
    std::string program;
    std::chrono::seconds timeout;
    pid_t pid = -1;
    Descriptor channel;
};

// If set, this is asked ten times a second while a child is silent. If it returns true, the wait
// throws Interrupted. `check --watch` uses it to drop the grading of a file that has changed again.
inline std::function<bool()> shouldStopWaiting;

// Keeps this process's memory and environment from the same user's other processes. Without
// Landlock, a submission could otherwise read the hidden seed there.
void hideFromOtherProcesses();

}  // namespace nqlab
