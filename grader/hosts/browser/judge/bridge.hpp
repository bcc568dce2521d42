// Passes messages between the grader, compiled to WebAssembly, and the web worker that runs it
// (worker/judge.ts).
#pragma once

#include "engine/json/json.hpp"

namespace nqlab {

// Returns the worker's latest message, and forgets it.
std::string takeMessage();

// Sends a request to the worker, and returns its reply. Throws a GraderError with the worker's
// reason if it fails.
std::string askWorker(const Json& request);

}  // namespace nqlab
