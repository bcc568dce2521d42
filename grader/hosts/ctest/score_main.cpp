// The `score` target: what `nqlab check` shows, on any system that CMake runs on. It starts itself
// again for each test, so that a crash loses only that one.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "engine/json/lab_json.hpp"
#include "engine/json/private_json.hpp"
#include "engine/model/kit.hpp"
#include "engine/score/next_step.hpp"
#include "engine/score/runner.hpp"
#include "engine/suites/scored_test.hpp"
#include "engine/suites/session.hpp"
#include "hosts/ctest/in_process.hpp"
#include "tutor/text/text_report.hpp"

namespace {

namespace fs = std::filesystem;
using namespace nqlab;

#ifdef _WIN32
constexpr const char* nowhere = "NUL";
#else
constexpr const char* nowhere = "/dev/null";
#endif
constexpr const char* resultFile = "score-result.json";

std::optional<std::string> readText(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return std::nullopt;
    return std::string(std::istreambuf_iterator<char>(file), {});
}

ExerciseResult failed(const std::string& exercise, const std::string& test, Finding finding) {
    return {.id = exercise, .tests = {{.name = test, .finding = std::move(finding)}}};
}

void runOneTest(const std::string& exercise, const std::string& test) {
    static ExerciseResult lost = failed(exercise, test, {});
    testing::InitGoogleTest();
    catchAbruptEndings([](const Finding& finding) {
        lost.tests.front().finding = finding;
        std::ofstream(resultFile) << toJson(SuiteResults{{{0, {lost}}}});
    });
    catchEndlessLoops();
    registerTests({.stopAtFirstFailure = true});
    const std::string results = toJson(SuiteResults{{{0, runTests(test + ".*")}}});
    std::ofstream(resultFile) << results;
}

void writeReminder() {
    catchAbruptEndings([](const Finding&) {});
    catchEndlessLoops();
    const std::string reminder =
        kit::reminder([](const std::string& scenario) { return playScenario(scenario); });
    std::ofstream(resultFile) << reminder;
}

// Starts a program in the current folder, and returns the result that it writes.
std::optional<std::string> runProgram(const fs::path& program, const std::string& arguments) {
    fs::remove(resultFile);
    const std::string command = ("." / program.filename()).string() + " " + arguments + " <" +
                                nowhere + " >" + nowhere + " 2>&1";
    [[maybe_unused]] const int status = std::system(command.c_str());
    return readText(resultFile);
}

ExerciseResult stopped(const std::string& exercise, const std::string& test) {
    return failed(
        exercise, test,
        {.mistake = BasicMistake::crash,
         .happened = "Your code stopped the program in the test \"" + testTitle(test) + "\".",
         .think = "Is there a recursion with no end, or a path with no return? A "
                  "debugger stops on the line."});
}

// A test.cpp has a program of its own: see test_file_main.cpp.
ExerciseResult resultOfFileSuite(const std::string& exercise, const std::string& suite) {
    for (int index = 0, count = 1; index < count; index++) {
        const std::string arguments = join({suite, std::to_string(index), resultFile}, " ");
        const std::string text = runProgram("test-" + exercise, arguments).value_or("");
        count = parseInt(text).value_or(0);
        if (count > 0) continue;
        const std::vector<std::string> lines = split(replaceAll(text, "\r", ""), '\n');
        if (lines.size() < 5) return stopped(exercise, suite);
        return failed(exercise, suite,
                      {.mistake = lines[0],
                       .happened = lines[1],
                       .think = lines[2],
                       .tried = lines[3],
                       .quoted = join({lines.begin() + 4, lines.end()}, "\n")});
    }
    return {.id = exercise, .tests = {{suite, true}}};
}

std::vector<ExerciseResult> resultsOf(const fs::path& self, const std::string& exercise,
                                      const std::string& test) {
    if (const std::optional<std::string> results =
            runProgram(self, "\"" + exercise + "\" " + test)) {
        return resultsFromJson(*results).byVariant[0];
    }
    return {stopped(exercise, test)};
}

void printScore(const fs::path& self, const fs::path& labFolder) {
    std::vector<std::string> folders;
    for (const auto& entry : fs::directory_iterator(labFolder / "exercises")) {
        folders.push_back(entry.path().filename().string());
    }
    const Lab lab =
        readLab(folders, [&](const std::string& path) { return readText(labFolder / path); });
    std::vector<ExerciseResult> results;
    for (const Exercise& exercise : lab.exercises) {
        for (const TestPoints& test : exercise.tests) {
            if (exercise.hasTestFile) {
                results.push_back(resultOfFileSuite(exercise.id, test.name));
                continue;
            }
            for (const ExerciseResult& result : resultsOf(self, exercise.id, test.name))
                results.push_back(result);
        }
    }
    GradedWork graded{blankReport(lab)};
    takeResults(graded.report, results);
    if (nextStep(graded.report).kind != NextStep::Kind::fix)
        graded.report.reminder = runProgram(self, "").value_or("");
    std::cout << renderCheck(graded, {.program = ""});
}

}  // namespace

// score LAB, in the program's own folder; or score EXERCISE TEST; or score alone, for the reminder
int main(int argc, char** argv) try {
    if (argc == 3) runOneTest(argv[1], argv[2]);
    if (argc == 2) printScore(argv[0], argv[1]);
    if (argc == 1) writeReminder();
    return argc <= 3 ? 0 : 2;
} catch (const std::exception& error) {
    std::cerr << "score: " << error.what() << '\n';
    return 3;
}
