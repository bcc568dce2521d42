// Turns a submission into a shared library for the probe.
#pragma once

#include <memory>
#include <mutex>

#include "compile/home.hpp"
#include "stage/submission.hpp"
#include "support/process.hpp"

namespace nqlab {

constexpr const char* libraryName = "submission.so";

// May be used from several threads.
class Compiler {
public:
    explicit Compiler(Home where);

    // Leaves `libraryName` in the folder. Throws a Refusal if the submission is at fault.
    // Returns the warnings that are worth a beginner's while.
    [[nodiscard]] std::vector<std::string> build(const Submission& submission,
                                                 const fs::path& folder) const;

    // The instructor's nqueens.hpp, for a submission that has none.
    [[nodiscard]] const std::string& givenHeader() const { return header; }

    // Changes whenever anything does that a submission is compiled with.
    [[nodiscard]] const std::string& fingerprint() const { return key; }

private:
    void prepareToolkit() const;
    void writeToolkit() const;
    void precompile() const;
    [[nodiscard]] Outcome compile(const fs::path& folder, std::vector<std::string> more) const;
    [[nodiscard]] Outcome link(const fs::path& folder) const;
    void compileWithoutPrelude(const Submission& submission, const fs::path& folder) const;
    void checkToolchain(const Outcome& failure) const;

    Home home;
    std::string header;
    std::vector<TextFile> toolkitFiles;
    std::string key;

    // A copy of all that a compile needs from the lab, so that the compiler never sees the lab.
    mutable std::once_flag prepared;
    mutable fs::path toolkit;
    mutable std::unique_ptr<TemporaryFolder> uncachedToolkit;
};

}  // namespace nqlab
