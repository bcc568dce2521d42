// The one value that feeds every output. docs/report-format.md describes it as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/lab.hpp"

namespace nqlab {

enum class Status : std::uint8_t { graded, compileError, noSubmission, rejected, graderError };

std::string statusId(Status status);

// A line of the submission; `line` is 0 if none is known.
struct SourceLine {
    std::string file = {};
    int line = 0;
};

// Thrown when a submission cannot be graded through a fault of its own.
struct Refusal {
    Status status = Status::rejected;
    std::string message = {};
    SourceLine where = {};
};

struct TestResult {
    std::string name = {};
    bool passed = false;
    int maxScore = 0;
    std::string message = {};
    std::string mistake = {};
    SourceLine where = {};
    bool hidden = false;  // it was a hidden case that failed

    // For replays; not part of the JSON.
    std::string scenario = {};
    std::size_t moment = 0;

    [[nodiscard]] int score() const { return passed ? maxScore : 0; }
};

// A score set by hand.
struct Correction {
    int points = 0;
    std::string reason = {};
};

struct ExerciseResult {
    std::string id = {};
    std::string title = {};
    std::vector<TestResult> tests = {};
    std::optional<Correction> correction = {};

    [[nodiscard]] bool passed() const;
    [[nodiscard]] int testScore() const;
    [[nodiscard]] int score() const { return correction ? correction->points : testScore(); }
    [[nodiscard]] int maxScore() const;
};

struct Report {
    Status status = Status::graded;
    std::string message = {};  // why it was not graded
    SourceLine where = {};
    std::string labVersion = {};
    std::string sourceHash = {};
    std::vector<std::string> notes = {};
    std::vector<ExerciseResult> exercises = {};

    [[nodiscard]] bool hasScore() const { return status != Status::graderError; }
    [[nodiscard]] int score() const;
    [[nodiscard]] int maxScore() const;
};

// Every exercise and test of the lab, none of them run.
Report blankReport(const Lab& lab, Status status, std::string message = {});

// The first exercise that does not pass, and its failure that is to be fixed first. Both are null
// if the report is not graded or has no failure.
struct RootCause {
    const ExerciseResult* exercise = nullptr;
    const TestResult* test = nullptr;

    // The student has finished a step and not yet begun the next.
    [[nodiscard]] bool isFreshStart() const;
    [[nodiscard]] std::string mistake() const { return test == nullptr ? "" : test->mistake; }
};
RootCause rootCause(const Report& report);

// For students' eyes: failures of hidden cases keep their score and lose their details.
Report withoutHiddenDetails(Report report);

// A message's first paragraph, on one line.
std::string headline(const std::string& message);

}  // namespace nqlab
