#include "hosts/linux/play/probe_client.hpp"

#include <fmt/format.h>

#include <cstring>

#ifdef __linux__
#include <sys/personality.h>
#endif

#include "engine/base/errors.hpp"
#include "engine/model/trace_reader.hpp"
#include "engine/model/wire.hpp"
#include "hosts/linux/compile/toolchain.hpp"
#include "hosts/linux/compile/toolkit.hpp"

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
             .environment = {"LD_LIBRARY_PATH=" + standardLibrary().parent_path().string()},
             .directory = buildFolder,
             .prepare = fixAddresses}),
      sourceMap(std::make_shared<SourceMap>(buildFolder)) {}

std::string ProbeClient::readExactly(std::size_t count) {
    std::string bytes = probe.read(count);
    if (bytes.size() < count) throw GraderError("the probe ended unexpectedly");
    return bytes;
}

Trace ProbeClient::run(const std::string& scenario, PlayOptions options) {
    try {
        probe.write(fmt::format("{} {} {} {} {:d} {}\n", options.variant, options.focus,
                                options.junkPlaces, options.junk, options.isBrief, scenario));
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
    Trace trace = readTrace(scenario, body);
    if (options.variant != 0) return trace;
    sourceMap->expect(trace);
    trace.locate = [map = sourceMap](std::uint32_t address) { return map->locate(address); };
    trace.code = [map = sourceMap]() -> const StudentCode& { return map->code(); };
    return trace;
}

}  // namespace nqlab
