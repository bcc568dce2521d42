// The commands that a student has. Each returns its exit status.
#pragma once

#include <functional>
#include <string>

#include "engine/base/errors.hpp"
#include "engine/model/lab_names.hpp"
#include "hosts/linux/play/grader.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {

// Runs the whole of a main(). If that throws or is interrupted, it says why and picks the status.
int exitStatusOf(const std::function<int()>& program);

// The files that a command was asked to grade, and the style in which to print about them.
struct Work {
    fs::path path;
    Style style;
    bool isReference = false;  // it is in a lab's reference/, so a replay leaves its code out
};

// `given` is the PATH argument, or "" for student/. Warns on stderr if the sandbox is incomplete.
Work findWork(const LabPaths& paths, const std::string& given);

// Writes a replay page. Without its source, the file holds nothing of the code.
void writeReplay(const fs::path& file, const Grader& grader, const GradedWork& graded, Run& run,
                 bool withSource, Audience audience = Audience::student);

struct GradeOptions {
    std::string path;
    std::string format = "text";
    std::string output;
    std::string jsonFile;
    std::string htmlFile;
    bool publicOnly = false;
    SlipSearch slips = SlipSearch::on;
};
int gradeCommand(const LabPaths& paths, const GradeOptions& options);

int checkCommand(const LabPaths& paths, const std::string& path, bool watch, SlipSearch slips);
int hintCommand(const LabPaths& paths, const std::string& path);

// `from` is a folder; the launcher clones a template that is elsewhere.
int updateCommand(const LabPaths& paths, const std::string& from);

struct RunOptions {
    std::string path;
    int size = usualBoard;
    std::string test;
    int delayMs = -1;  // negative: chosen to suit the run's length
    std::string htmlFile;
    Audience audience = Audience::student;
    std::optional<bool> withSource;
    SlipSearch slips = SlipSearch::on;
};
int runProgramCommand(const LabPaths& paths, const RunOptions& options);

struct QuizOptions {
    std::string path;
    int seed = 1;
    std::string format = "text";
};
int quizCommand(const LabPaths& paths, const QuizOptions& options);

}  // namespace nqlab
