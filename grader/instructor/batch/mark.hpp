// The little that a batch keeps in memory of each student's report.
#pragma once

#include "instructor/batch/work_hash.hpp"

namespace nqlab {

struct Mark {
    const Student* student = nullptr;
    Status status = Status::graded;
    int score = 0;
    int mark = 0;  // for the gradebook
    std::optional<Slip> slip = {};
    std::vector<int> exerciseScores = {};
    std::string mistake = {};
    std::string stalledAt = {};   // the first exercise that does not pass
    std::string problem = {};     // why it was not graded
    std::string passedOver = {};  // other versions that were sent
    WorkHash work = {};           // known only if the student has an override
    bool corrected = false;
    bool hasReplay = false;
    bool regraded = false;  // in this run

    [[nodiscard]] bool hasScore() const { return status != Status::graderError; }

    // Missing work and a grader's fault are not a zero.
    [[nodiscard]] bool belongsInGradebook() const {
        return hasScore() && (status != Status::noSubmission || corrected);
    }
};

}  // namespace nqlab
