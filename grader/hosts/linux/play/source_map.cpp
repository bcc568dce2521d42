#include "hosts/linux/play/source_map.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/compile/toolchain.hpp"
#include "hosts/linux/compile/toolkit.hpp"
#include "hosts/linux/compile/tools.hpp"

namespace nqlab {
namespace {

// "Class::function(int)" is "function".
std::string shortName(const std::string& demangled) {
    std::string name = replaceAll(demangled, "(anonymous namespace)::", "");
    if (name.starts_with("operator()") || contains(name, "{lambda")) return "a lambda";
    if (contains(name, "static_init") || contains(name, "_var_init") ||
        name.starts_with("_GLOBAL_")) {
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
constexpr const char* lookUpProgram = "atos";
constexpr std::array lookUpOptions = {"-l", "0", "-o"};

// atos writes "f() (in submission.so) (a.cpp:12)" for each address.
Place placeAt(const std::vector<std::string>& lines, std::size_t index) {
    if (index >= lines.size() || !lines[index].ends_with(")")) return {};
    const std::string& line = lines[index];
    const std::string position = line.substr(line.rfind('(') + 1);
    return placeFrom(line.substr(0, line.find(" (in ")), replaceAll(position, ")", ""));
}
#else
constexpr const char* lookUpProgram = "addr2line";
constexpr std::array lookUpOptions = {"-f", "-C", "-e"};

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
    if (!known.contains(address)) {
        expected.insert(address);
        resolveExpected();
    }
    return known[address];
}

const StudentCode& SourceMap::code() {
    const fs::path sent = folder / sentFilesFolder;
    if (!parsed)
        parsed.emplace(Submission{readFile(sent / sourceName), readFile(sent / headerName)});
    return *parsed;
}

void SourceMap::resolveExpected() {
    constexpr std::size_t maxAtOnce = 20'000;  // far more than an honest library has call sites
    std::vector<std::uint32_t> addresses;
    std::vector<std::string> command = {findInToolchain(lookUpProgram)};
    command.insert(command.end(), lookUpOptions.begin(), lookUpOptions.end());
    command.emplace_back(libraryName);
    for (const std::uint32_t address : std::exchange(expected, {})) {
        if (!known.try_emplace(address).second || addresses.size() == maxAtOnce) continue;
        addresses.push_back(address);
        command.push_back(fmt::format("{:#x}", address));
    }
    if (command.front().empty()) return;
    const std::vector<std::string> lines = splitLines(runTool(command, folder).output);
    for (std::size_t i = 0; i < addresses.size(); i++) known[addresses[i]] = placeAt(lines, i);
}

}  // namespace nqlab
