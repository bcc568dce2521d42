// A summary of each student's result. A batch keeps these in memory, and makes its tables and its
// class page from them.
#pragma once

#include "instructor/batch/grade.hpp"
#include "instructor/batch/people/student.hpp"
#include "instructor/batch/work/work_hash.hpp"

namespace nqlab {

// What a clone's history showed, beside the version that was graded.
struct HistoryNotes {
    std::vector<std::string> better = {};  // describes better work, in time or uncommitted
    std::string later = {};                // better work after the deadline
    bool isLate = false;                   // the code changed after the deadline
    std::string trouble = {};              // why the history cannot be relied on
    bool isNotAClone = false;              // a commit was asked for, but there is no history
};

// A file for return.zip.
struct ReturnFile {
    std::string name = {};  // "" if there is none
    fs::path path = {};
    std::string obstacle = {};  // why there is none, for work that came from a platform
};

struct Mark {
    const Student* student = nullptr;
    const Student* sender = nullptr;  // of the work: they themselves, a partner, or their group
    Status status = Status::graded;
    int score = 0;
    double mark = 0;  // for the gradebook
    std::optional<Slip> slip = {};
    std::vector<int> exerciseScores = {};
    std::vector<std::optional<double>> manualPoints = {};
    std::vector<std::string> unmarked = {};  // the manual items that have no points yet
    std::vector<std::string> corrections = {};
    std::string mistake = {};
    std::string stalledAt = {};   // the exercise that they should work on next
    std::string problem = {};     // why it was not graded
    std::string passedOver = {};  // other versions that were sent
    std::string commit = {};
    std::optional<int> laterMark = {};
    HistoryNotes history = {};
    std::string groupDoubt = {};
    WorkHash work = {};
    std::string code = {};  // its codeHash(), if there is a source
    ReturnFile returned = {};
    bool rescored = false;   // an exercise's score was set by hand
    bool corrected = false;  // any points were set by hand
    bool isCapped = false;   // those points went below 0 or above the maximum
    bool hasReplay = false;
    bool regraded = false;  // graded in this run, or not the work that the last run saw

    [[nodiscard]] bool sentNothing() const { return sender->sentNothing(); }
    [[nodiscard]] bool wasSentLate() const { return student->late || sender->late; }
    [[nodiscard]] bool isLate() const { return wasSentLate() || history.isLate; }
    [[nodiscard]] bool hasScore() const { return status != Status::graderError; }
    // Missing work, and a failure of the grader, give no mark rather than a mark of 0.
    [[nodiscard]] bool hasMark() const {
        return hasScore() && (status != Status::noSubmission || corrected);
    }
    [[nodiscard]] bool belongsInGradebook() const { return hasMark() && unmarked.empty(); }
    [[nodiscard]] bool needsNoMark() const {
        return student->standing == Standing::excused || student->standing == Standing::testStudent;
    }
    [[nodiscard]] bool isCounted() const { return student->standing == Standing::counted; }
};

}  // namespace nqlab
