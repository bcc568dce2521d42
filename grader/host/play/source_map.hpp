// Finds the student's lines behind addresses in their library.
#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "core/model/trace.hpp"
#include "host/system/files.hpp"

namespace nqlab {

// Runs addr2line only when asked, and then for every address that it expects. Without addr2line,
// no line is known.
class SourceMap {
public:
    explicit SourceMap(fs::path buildFolder) : folder(std::move(buildFolder)) {}

    void expect(const Trace& trace);
    Place locate(std::uint32_t address);
    Place locate(const std::string& function);
    [[nodiscard]] bool uses(const std::string& word) const;

private:
    void resolveExpected();

    fs::path folder;
    std::set<std::uint32_t> expected;
    std::map<std::uint32_t, Place> known;
    std::map<std::string, Place> functions;
};

}  // namespace nqlab
