// Turns a submission into a shared library for the probe, and tells whose fault a failure is.
#pragma once

#include "core/model/submission.hpp"
#include "host/compile/toolkit.hpp"

namespace nqlab {

// May be used from several threads.
class Compiler {
public:
    explicit Compiler(const LabPaths& paths) : toolkit(paths) {}

    // As Host::build. Leaves `libraryName` in the folder, and returns the warnings.
    [[nodiscard]] std::string build(const Submission& submission, std::vector<std::string> calls,
                                    const fs::path& folder) const;

    // As Host::attempt.
    [[nodiscard]] ProcessResult attempt(const Submission& submission,
                                        const std::vector<std::string>& calls,
                                        const fs::path& folder) const;

    [[nodiscard]] const std::string& fingerprint() const { return toolkit.fingerprint(); }

private:
    [[nodiscard]] ProcessResult compileQuickly(const Submission& submission, const fs::path& folder,
                                               const std::vector<std::string>& flags = {}) const;
    void compileCarefully(const Submission& submission, const fs::path& folder,
                          const ProcessResult& quick) const;
    void ruleOutTheMachine(const ProcessResult& failure, const fs::path& folder) const;

    Toolkit toolkit;
};

}  // namespace nqlab
