// What grading one piece of work gave.
#pragma once

#include <numeric>

#include "course/marks/history.hpp"
#include "course/marks/work_hash.hpp"
#include "course/timeline/timeline.hpp"

namespace nqlab {

// All of it. This is too large to keep for a whole class.
struct Judged {
    Report report = {};
    std::optional<Submission> submission = {};
    std::string replay = {};  // the player's data, if it compiled
    WorkHash hash = {};
    History history = {};
    bool isNew = false;  // it was graded in this run, and not taken from an earlier one
};

// The part that marks, tables and lists are made from.
struct Result {
    const SentWork* work = nullptr;  // null if nothing was sent
    Status status = Status::noSubmission;
    std::vector<int> scores = {};  // what the tests gave for each exercise
    int earned = 0;                // their sum, with any credit for a slip, less any for lateness
    std::optional<Slip> slip = {};
    std::string mistake = {};
    std::string stalledAt = {};  // the exercise to work on next
    std::string problem = {};    // why it was not graded
    WorkHash hash = {};
    History history = {};
    Timeline timeline = {};  // with --timeline
    bool hasReplay = false;
    bool isNew = false;   // it was graded in this run, or is not what the last run saw
    bool isBlank = true;  // it is the skeleton, or holds no code
    // These are about the submission, if there is one.
    std::string code = {};  // its codeHash()
    std::string sourcePath = {};
    std::string passedOver = {};
    std::string unreadable = {};
    bool lacksHeader = false;
    std::map<std::string, int> lineCounts = {};  // by file

    [[nodiscard]] int score() const { return std::accumulate(scores.begin(), scores.end(), 0); }
    [[nodiscard]] bool hasLine(const Place& place) const {
        return lineCounts.contains(place.file) && place.line <= lineCounts.at(place.file);
    }
};

// `skeleton` is the codeHash() of the skeleton as it is now.
Result resultOf(const SentWork* work, const Judged& judged, const std::string& skeleton);

VersionScore versionScoreOf(const Report& report);

// Is it the skeleton, whose codeHash() is `skeleton` now, or an earlier one?
bool isBlankSource(const std::string& source, const std::string& skeleton);

// The source, the header if it was changed, and the student's further files.
std::vector<TextFile> filesOf(const std::optional<Submission>& submission);

}  // namespace nqlab
