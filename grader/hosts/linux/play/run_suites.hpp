// nqlab runs the suites by starting itself again, as `nqlab --suites HELPERS BUILD`. Student code
// never enters that process: each scenario is played in the probe.
#pragma once

namespace nqlab {

// Reads a line with the hidden seed or "public", which any process could read among its arguments,
// and a line with a SuiteRequest. Writes results.json, and returns the exit status.
int runSuitesProcess(const char* helpers, const char* build);

}  // namespace nqlab
