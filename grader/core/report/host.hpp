// What the core needs of a host: to build a submission, and to play what it built.
#pragma once

#include <memory>

#include "core/model/submission.hpp"
#include "core/report/report.hpp"

namespace nqlab {

// A run of the suites (core/suites/results.hpp).
struct SuiteRequest {
    std::vector<std::string> exerciseIds;

    // If there are any, each is tried in turn, and dropped at the first of `mustPass` that it
    // fails.
    int variants = 0;
    std::vector<std::string> mustPass = {};  // GoogleTest filters
    std::int64_t work = 0;                   // for all of them together, in basic blocks
};

struct SuiteResults {
    std::map<int, std::vector<ExerciseResult>> byVariant;  // 0 is the code as it is
    std::int64_t workLeft = 0;
};

class Build {
public:
    virtual ~Build() = default;

    // The trace can name lines for as long as the build lives.
    [[nodiscard]] virtual Trace play(const std::string& scenario, int focus = -1) const = 0;

    // This is the host's to do, since GoogleTest can run only once at a time in a process.
    [[nodiscard]] virtual SuiteResults runSuites(const SuiteRequest& request) const = 0;

    std::string warnings;  // the compiler's
};

struct Attempt {
    std::unique_ptr<Build> build;  // null if it failed
    std::string output;            // with every error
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

    // The same for an edited copy: one quick try, with no line numbers in its traces.
    [[nodiscard]] virtual Attempt attempt(const Submission& submission,
                                          const std::vector<std::string>& calls) const = 0;
};

struct GradedWork {
    Report report;
    std::optional<Submission> submission = {};  // if one was found
    std::unique_ptr<Build> build = {};          // if it compiled
};

}  // namespace nqlab
