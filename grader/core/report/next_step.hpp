// What comes next for this student. It is decided here, and every output only dresses it.
#pragma once

#include "core/report/report.hpp"

namespace nqlab {

// Points into the report that it was made from.
struct NextStep {
    enum class Kind : std::uint8_t {
        refused,   // the work was not graded
        finished,  // every test that has points passes
        begin,     // one exercise is done, and the next not begun
        goOn,      // a part of this exercise is still to write
        fix,
    };

    Kind kind = Kind::finished;
    std::string title = {};
    const Finding* finding = nullptr;          // unless finished
    const ExerciseResult* exercise = nullptr;  // these two unless refused or finished
    const TestResult* test = nullptr;

    [[nodiscard]] std::string mistake() const { return test == nullptr ? "" : test->mistake(); }
    [[nodiscard]] Place place() const { return finding == nullptr ? Place{} : finding->place; }
    // The key of its hints: the mistake, or the status of work that is refused.
    [[nodiscard]] std::string hintKey() const { return kind == Kind::refused ? title : mistake(); }
    // What follows the title, with no final newline.
    [[nodiscard]] std::string detail(const Layout& layout = {}) const;
};

NextStep nextStep(const Report& report);

}  // namespace nqlab
