#include "hosts/linux/play/probe_client.hpp"

#include <fmt/format.h>

#ifdef __linux__
#include <sys/personality.h>
#endif

#include "engine/base/errors.hpp"
#include "engine/model/trace_reader.hpp"
#include "engine/model/wire.hpp"

namespace nqlab {
namespace {

// With fixed addresses, even a stray pointer does the same each time. Containers may forbid this.
bool fixAddresses() {
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE);
#endif
    return true;
}

std::string readExactly(Process& probe, std::size_t count) {
    std::string bytes = probe.read(count);
    if (bytes.size() < count) throw GraderError("the probe ended unexpectedly");
    return bytes;
}

}  // namespace

ProbeClient::ProbeClient(const fs::path& helpers, const std::string& libraryFolder,
                         const fs::path& buildFolder)
    : probe({.arguments = {helpers / "nqlab-probe", "--serve"},
             .environment = {"LD_LIBRARY_PATH=" + libraryFolder},
             .directory = buildFolder,
             .prepare = fixAddresses}),
      sourceMap(std::make_shared<SourceMap>(buildFolder)) {}

Trace ProbeClient::run(const std::string& scenario, PlayOptions options) {
    probe.write(fmt::format("{} {} {} {} {:d} {}\n", options.variant, options.focus,
                            options.junkPlaces, options.junk, options.isBrief, scenario));
    wire::ReplyHeader reply;
    const std::string start = readExactly(probe, sizeof reply);
    std::memcpy(&reply, start.data(), sizeof reply);
    if (reply.failed > 1 || reply.size > wire::largestReply)
        throw GraderError("the probe did not start: " + start + probe.read(1000));
    const std::string body = readExactly(probe, reply.size);
    if (reply.failed != 0) throw GraderError(body);
    Trace trace = readTrace(scenario, body);
    if (options.variant != 0) return trace;
    sourceMap->expect(trace);
    trace.locate = std::bind_front(&SourceMap::locate, sourceMap);
    trace.code = std::bind_front(&SourceMap::code, sourceMap);
    return trace;
}

}  // namespace nqlab
