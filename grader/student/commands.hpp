// The commands that a student has. Each returns its exit status.
#pragma once

#include <string>

#include "judge/grader.hpp"
#include "render/style.hpp"

namespace nqlab {

namespace exit_status {
constexpr int done = 0;
constexpr int notYet = 1;
constexpr int wrongCall = 2;
constexpr int graderFault = 3;
}  // namespace exit_status

// The work that a command is about, and how to speak of it.
struct Work {
    fs::path path;
    Style style;
};

// `given` is the PATH argument, or "" for student/. Says on stderr if it will run unconfined.
Work findWork(const Home& home, const std::string& given);

struct GradeOptions {
    std::string path;
    std::string format = "text";
    std::string output;
    std::string jsonFile;
    std::string htmlFile;
    bool publicOnly = false;
};
int gradeCommand(const Home& home, const GradeOptions& options);

int checkCommand(const Home& home, const std::string& path, bool watch);
int hintCommand(const Home& home, const std::string& path);

struct RunOptions {
    std::string path;
    int size = 8;
    std::string test;
    int delayMs = -1;  // negative: chosen to suit the run's length
    std::string htmlFile;
};
int runProgramCommand(const Home& home, const RunOptions& options);

// Writes to standard output. Throws if that fails.
void print(std::string_view text);

// Writes a file that the user named, so that a failure is a wrong call.
void writeOutput(const fs::path& path, std::string_view content);

}  // namespace nqlab
