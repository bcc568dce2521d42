// The Host for Linux and macOS. It compiles in a sandbox, and runs the code in the probe.
#pragma once

#include "engine/score/host.hpp"
#include "hosts/linux/compile/compiler.hpp"

namespace nqlab {

// One submission's suites may be split over two processes. That is sooner done on an idle machine,
// but is more work for one that is busy with a whole class.
enum class Workload : std::uint8_t { oneSubmission, wholeClass };

// May be used from several threads.
class LocalHost : public Host {
public:
    LocalHost(const LabPaths& paths, std::optional<std::uint64_t> hiddenSeed, Workload workload);

    [[nodiscard]] const std::string& givenHeader() const override { return header; }
    [[nodiscard]] CompileResult compile(const CompileJob& job) const override;

    // Changes whenever the same submission could get other results from the same tests.
    [[nodiscard]] std::string fingerprint() const;

private:
    LabPaths paths;
    std::optional<std::uint64_t> seed;
    Workload workload;
    std::string header;
    Compiler compiler;
};

}  // namespace nqlab
