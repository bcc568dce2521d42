#include "hosts/linux/play/source_map.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/compile/unit.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/compile/tools.hpp"

namespace nqlab {
namespace {

// "Class::function(int)" is "function".
std::string shortName(const std::string& demangled) {
    std::string name = replaceAll(demangled, "(anonymous namespace)::", "");
    if (name.starts_with("operator()") || contains(name, "{lambda")) return "a lambda";
    if (containsAny(name, {"static_init", "_var_init"}) || name.starts_with("_GLOBAL_")) {
        return "a global's initial value";
    }
    name.resize(std::min(name.size(), name.find_first_of("(<[")));
    return shorten(printableLine(name.substr(name.find_last_of(": ") + 1)), 60);
}

// `position` is "/folder/a.cpp:12", perhaps with " (discriminator 3)".
Place placeFrom(const std::string& function, const std::string& position) {
    const std::vector<std::string> parts = split(baseName(position), ':');
    if (parts.size() < 2 || (parts[0] != sourceName && parts[0] != headerName)) return {};
    const int line = parseInt(parts[1].substr(0, parts[1].find(' '))).value_or(0);
    return line > 0 ? Place{parts[0], line, shortName(function)} : Place{};
}

#ifdef __APPLE__
constexpr const char* lookUpCommand = "/usr/bin/env atos -l 0 -o submission.so";

// atos writes "f() (in submission.so) (a.cpp:12)" for each address.
Place placeAt(const std::vector<std::string>& lines, std::size_t index) {
    if (index >= lines.size() || !lines[index].ends_with(")")) return {};
    const std::string& line = lines[index];
    const std::string position = line.substr(line.rfind('(') + 1);
    return placeFrom(line.substr(0, line.find(" (in ")), replaceAll(position, ")", ""));
}
#else
constexpr const char* lookUpCommand = "/usr/bin/env addr2line -f -C -e submission.so";

// addr2line writes two lines for each address.
Place placeAt(const std::vector<std::string>& lines, std::size_t index) {
    if (2 * index + 1 >= lines.size()) return {};
    return placeFrom(lines[2 * index], lines[2 * index + 1]);
}
#endif

}  // namespace

void SourceMap::expect(const Trace& trace) {
    for (const Frame& frame : trace.frames) expected.insert(frame.address);
    expected.insert(trace.path.begin(), trace.path.end());
    expected.insert(trace.loopAddresses.begin(), trace.loopAddresses.end());
}

Place SourceMap::locate(std::uint32_t address) {
    if (known.contains(address)) return known[address];
    constexpr std::size_t maxAtOnce = 20'000;  // far more than an honest library has call sites
    expected.insert(address);
    std::vector<std::uint32_t> asked;
    std::vector<std::string> command = split(lookUpCommand, ' ');
    for (const std::uint32_t each : std::exchange(expected, {})) {
        if (!known.try_emplace(each).second || asked.size() == maxAtOnce) continue;
        asked.push_back(each);
        command.push_back(fmt::format("{:#x}", each));
    }
    const std::vector<std::string> lines = splitLines(runTool(command, folder).output);
    for (std::size_t i = 0; i < asked.size(); i++) known[asked[i]] = placeAt(lines, i);
    return known[address];
}

const StudentCode& SourceMap::code() {
    const fs::path sent = folder / sentFilesFolder;
    if (!parsed)
        parsed.emplace(Submission{readFile(sent / sourceName), readFile(sent / headerName)});
    return *parsed;
}

}  // namespace nqlab
