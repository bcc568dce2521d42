// Plays scenarios on a built submission, in the probe.
#pragma once

#include <memory>

#include "host/play/source_map.hpp"
#include "host/system/process.hpp"

namespace nqlab {

class ProbeClient {
public:
    ProbeClient(const fs::path& helpers, const fs::path& buildFolder);

    // The trace can name lines for as long as the build folder exists.
    Trace run(const std::string& scenario, PlayOptions playing);

private:
    std::string readExactly(std::size_t count);

    Process probe;
    std::shared_ptr<SourceMap> sourceMap;
};

}  // namespace nqlab
