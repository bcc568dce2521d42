// What a student is to do next. It is decided here, and every output only shows it.
#pragma once

#include "engine/score/report.hpp"

namespace nqlab {

// The pointers point into the report that this was made from, which must outlive it.
struct NextStep {
    enum class Kind : std::uint8_t {
        refused,   // the work could not be graded
        finished,  // every test that has points passes
        begin,     // the next exercise has not been started
        goOn,      // a part of this exercise is still to write
        fix,       // something that is written is wrong
    };

    Kind kind = Kind::finished;
    Status status = Status::graded;
    const Finding* finding = nullptr;          // null if finished
    const ExerciseResult* exercise = nullptr;  // null if refused or finished
    const TestResult* test = nullptr;          // likewise
    const ExerciseResult* lastDone = nullptr;  // the exercise before the first unfinished one
    std::string reminder;                      // the report's

    // Is there something to fix that a public case shows?
    bool isBug() const { return kind == Kind::fix && !test->hidden; }
    // Only an exercise with points counts. This is the moment to offer a quiz.
    bool hasJustFinishedAnExercise() const {
        return kind == Kind::finished ||
               (kind == Kind::begin && lastDone != nullptr && lastDone->maxScore() > 0);
    }
    std::string mistake() const { return test == nullptr ? "" : test->mistake(); }
    Place place() const { return finding == nullptr ? Place{} : finding->place; }
    // What its hints are listed under: the mistake, or the status of work that was refused. Those
    // for a compile error are about the compiler's output, so without any this is "".
    std::string hintKey() const {
        return kind == Kind::refused && !finding->quoted.empty() ? statusId(status) : mistake();
    }
};

NextStep nextStep(const Report& report);

}  // namespace nqlab
