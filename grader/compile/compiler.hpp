// Turns a submission into a shared library for the probe, and tells whose fault a failure is.
#pragma once

#include "compile/toolkit.hpp"
#include "stage/submission.hpp"

namespace nqlab {

// May be used from several threads.
class Compiler {
public:
    explicit Compiler(const Home& home);

    // Leaves `libraryName` in the folder. Throws a Refusal if the submission is at fault.
    // Returns the warnings that are worth a beginner's while.
    [[nodiscard]] std::vector<std::string> build(const Submission& submission,
                                                 const fs::path& folder) const;

    // The instructor's nqueens.hpp, for a submission that has none.
    [[nodiscard]] const std::string& givenHeader() const { return header; }

    [[nodiscard]] const std::string& fingerprint() const { return toolkit.fingerprint(); }

private:
    [[nodiscard]] Outcome compileQuickly(const fs::path& folder) const;
    void compileCarefully(const Submission& submission, const fs::path& folder,
                          const Outcome& quick) const;
    void ruleOutTheMachine(const Outcome& failure, const fs::path& folder) const;

    std::string header;
    Toolkit toolkit;
};

// A student edits student/nqueens.hpp, so a handout keeps the instructor's here.
constexpr const char* givenHeaderCopy = ".nqlab/given/nqueens.hpp";

}  // namespace nqlab
