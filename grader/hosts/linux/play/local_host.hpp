// The Host for Linux and macOS. It compiles in a sandbox, and runs the code in the probe.
#pragma once

#include "hosts/linux/compile/compiler.hpp"
#include "hosts/linux/system/lab_paths.hpp"

namespace nqlab {

// One submission's suites may be split over two processes. That is sooner done on an idle machine,
// but is more work for one that is busy with a whole class.
enum class Workload : std::uint8_t { oneSubmission, wholeClass };

// May be used from several threads. It must outlive its builds.
class LocalHost : public Host {
public:
    LocalHost(const Lab& lab, std::optional<std::uint64_t> hiddenSeed, Workload workload);

    const std::string& givenHeader() const override { return header; }
    CompileResult compile(const CompileJob& job) const override;

    // Changes whenever the same submission could get other results from the same tests.
    std::string fingerprint() const;

    const std::string seed;  // of the hidden cases, or "public"
    const Workload workload;
    const kit::Cases fileSuites;  // see SuiteOptions

private:
    std::string header;
};

// nqlab runs the suites by starting itself again, as `nqlab --suites` with the three arguments of a
// ProbeClient. This is that process's main(). Student code never enters it: each scenario is played
// in the probe.
int runSuitesProcess(const char* helpers, const char* libraryFolder, const char* build);

}  // namespace nqlab
