// The commands that a student has. Each returns its exit status.
#pragma once

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "hosts/linux/play/grader.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {

// What the command line says. Each command reads the members that it has flags for.
struct CommandOptions {
    std::string path;
    std::string format = "text";
    std::string output;
    std::string jsonFile;
    std::string htmlFile;
    std::string test;
    int size = usualBoard;
    int delayMs = -1;  // negative: chosen to suit the run's length
    int seed = 1;
    bool watch = false;
    bool publicOnly = false;
    bool present = false;
    bool source = false;
    bool noSource = false;
    SlipSearch slips = SlipSearch::on;
};

int checkCommand(const CommandOptions& options);
int gradeCommand(const CommandOptions& options);
int hintCommand(const CommandOptions& options);
int quizCommand(const CommandOptions& options);
int runCommand(const CommandOptions& options);
// `from` is a folder; the launcher clones a template that is elsewhere.
int updateCommand(const std::string& from);

// The files that a command was asked to grade, and the style in which to print about them.
struct Work {
    fs::path path;
    Style style;
};

// `given` is the PATH argument, or "" for student/. Warns on stderr if the sandbox is incomplete.
Work findWork(const std::string& given);

// What `run` does once the work has been graded.
int showRun(const CommandOptions& options, const Grader& grader, const GradedWork& graded,
            const Style& style);

// `usual`, unless the grader itself has failed.
int exitStatus(const Report& report, int usual);

// Writes the page that --html asks for. Returns false if it holds nothing of the code, which is so
// with --no-source, and by default for work in a lab's reference/.
bool writeReplay(const CommandOptions& options, const Grader& grader, const GradedWork& graded,
                 Run& run);

}  // namespace nqlab
