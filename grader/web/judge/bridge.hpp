// The one channel between the judge and the worker that it runs in (worker/judge.ts).
#pragma once

#include "core/json/data_file.hpp"

namespace nqlab {

// What the worker has sent last.
std::string takeMessage();

// Waits for the reply.
std::string askWorker(const Json& request);

}  // namespace nqlab
