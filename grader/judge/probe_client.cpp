#include "judge/probe_client.hpp"

#include <cstring>

#ifdef __linux__
#include <sys/personality.h>
#endif

#include "compile/compiler.hpp"
#include "judge/trace_reader.hpp"
#include "probe/wire.hpp"
#include "support/errors.hpp"

namespace nqlab {
namespace {

// With fixed addresses, even a stray pointer does the same each time. Containers may forbid this.
bool fixAddresses() {
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE);
#endif
    return true;
}

}  // namespace

ProbeClient::ProbeClient(const fs::path& helpers, const fs::path& buildFolder)
    : probe({.arguments = {helpers / "nqlab-probe", std::string("./") + libraryName},
             .directory = buildFolder,
             .prepare = fixAddresses}),
      sourceMap(std::make_shared<SourceMap>(buildFolder)) {}

std::string ProbeClient::readExactly(std::size_t count) {
    std::string bytes = probe.read(count);
    if (bytes.size() < count) throw GraderError("the probe ended unexpectedly");
    return bytes;
}

kit::Trace ProbeClient::run(const kit::Scenario& scenario) {
    try {
        probe.write(kit::encode(scenario) + "\n");
    } catch (const GraderError&) {  // it has quit, and its reply says why
    }
    const std::string start = readExactly(sizeof(wire::ReplyHeader));
    wire::ReplyHeader reply;
    std::memcpy(&reply, start.data(), sizeof reply);
    if (reply.failed > 1 || reply.size > wire::largestReply) {
        throw GraderError("the probe did not start: " + start + probe.read(1000));
    }
    const std::string body = readExactly(reply.size);
    if (reply.failed != 0) throw GraderError(body);
    kit::Trace trace = readTrace(scenario, body);
    sourceMap->expect(trace);
    trace.locate = [map = sourceMap](std::uint32_t address) { return map->locate(address); };
    return trace;
}

}  // namespace nqlab
