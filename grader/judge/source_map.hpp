// Finds the student's lines behind addresses in their library.
#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "kit/model/trace.hpp"
#include "support/files.hpp"

namespace nqlab {

// Runs addr2line only when asked, and then for every address that it expects. Without addr2line,
// no line is known.
class SourceMap {
public:
    explicit SourceMap(fs::path buildFolder) : folder(std::move(buildFolder)) {}

    void expect(const kit::Trace& trace);
    kit::Place locate(std::uint32_t address);

private:
    void resolveExpected();

    fs::path folder;
    std::set<std::uint32_t> expected;
    std::map<std::uint32_t, kit::Place> known;
};

}  // namespace nqlab
