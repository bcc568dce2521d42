// What the core needs of a host: to build a submission, and to play what it built.
#pragma once

#include <memory>

#include "core/model/submission.hpp"
#include "core/report/report.hpp"

namespace nqlab {

class Build {
public:
    virtual ~Build() = default;

    // The trace can name lines for as long as the build lives.
    [[nodiscard]] virtual Trace play(const std::string& scenario) const = 0;

    // Runs these exercises' suites (core/suites/results.hpp), which play their scenarios on this
    // build. It is the host's to do, since GoogleTest can run only once at a time in a process.
    [[nodiscard]] virtual std::vector<ExerciseResult> runSuites(
        const std::vector<std::string>& exerciseIds) const = 0;

    std::string warnings;  // the compiler's
};

class Host {
public:
    virtual ~Host() = default;

    // The instructor's header, for a submission that has none.
    [[nodiscard]] virtual const std::string& givenHeader() const = 0;

    // `calls` are the added functions that the tests may call. Throws a Refusal if the submission
    // is at fault.
    [[nodiscard]] virtual std::unique_ptr<Build> build(
        const Submission& submission, const std::vector<std::string>& calls) const = 0;
};

struct Graded {
    Report report;
    std::optional<Submission> submission = {};  // if one was found
    std::unique_ptr<Build> build = {};          // if it compiled
};

}  // namespace nqlab
