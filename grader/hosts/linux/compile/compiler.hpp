// Compiles a submission into a shared library for the probe, with this machine's compiler.
#pragma once

#include "engine/score/host.hpp"
#include "hosts/linux/compile/toolkit.hpp"

namespace nqlab {

// May be used from several threads.
class Compiler {
public:
    explicit Compiler(const LabPaths& paths) : toolkit(paths) {}

    // As Host::compile, but the result has no Build: the library is left in `folder`.
    [[nodiscard]] CompileResult compile(const CompileJob& job, const fs::path& folder) const;

    // Changes whenever the same submission could compile differently.
    [[nodiscard]] const std::string& fingerprint() const { return toolkit.fingerprint(); }

private:
    [[nodiscard]] ProcessResult compileToObject(const CompileJob& job,
                                                const fs::path& folder) const;
    void throwIfMachineIsAtFault(const ProcessResult& failure, const fs::path& folder) const;

    Toolkit toolkit;
};

}  // namespace nqlab
