// The little that a batch keeps in memory of each student's report.
#pragma once

#include "instructor/batch/grade.hpp"
#include "instructor/batch/people/student.hpp"
#include "instructor/batch/work/work_hash.hpp"

namespace nqlab {

// What a clone's history showed, beside the version that was graded.
struct HistoryNotes {
    std::vector<std::string> better = {};  // work that was in time, or uncommitted
    std::string later = {};                // better work after the deadline
    bool isLate = false;                   // the code changed after the deadline
    std::string trouble = {};              // why the history cannot be relied on
    bool hasNone = false;                  // a commit was wanted, but the work is no clone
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
    std::vector<std::string> unmarked = {};
    std::vector<std::string> corrections = {};
    std::string mistake = {};
    std::string stalledAt = {};   // the first exercise that does not pass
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
    bool corrected = false;  // any points were
    bool isCapped = false;   // they would lead outside the marks that can be given
    bool hasReplay = false;
    bool regraded = false;  // in this run

    [[nodiscard]] bool sentNothing() const { return sender->sentNothing(); }
    [[nodiscard]] bool wasSentLate() const { return student->late || sender->late; }
    [[nodiscard]] bool isLate() const { return wasSentLate() || history.isLate; }
    [[nodiscard]] bool hasScore() const { return status != Status::graderError; }
    // Missing work and a grader's fault are not a zero.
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
