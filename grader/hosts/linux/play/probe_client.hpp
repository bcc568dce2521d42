// Starts the probe (hosts/linux/probe), the sandboxed process that runs a compiled submission, and
// asks it for traces.
#pragma once

#include <memory>

#include "hosts/linux/play/source_map.hpp"
#include "hosts/linux/system/process.hpp"

namespace nqlab {

class ProbeClient {
public:
    // `libraryFolder` is the Toolchain's.
    ProbeClient(const fs::path& helpers, const std::string& libraryFolder,
                const fs::path& buildFolder);

    // The trace can name lines for as long as the build folder exists.
    Trace run(const std::string& scenario, PlayOptions options);

private:
    Process probe;
    std::shared_ptr<SourceMap> sourceMap;
};

}  // namespace nqlab
