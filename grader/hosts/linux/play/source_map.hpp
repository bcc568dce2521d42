// Maps addresses in the student's compiled library to lines of their source.
#pragma once

#include <map>
#include <set>

#include "engine/model/student_code.hpp"
#include "hosts/linux/system/files.hpp"

namespace nqlab {

// Starting addr2line is slow, so addresses are collected by expect(), and all are looked up at the
// first call of locate(). If addr2line is not installed, no line is known.
class SourceMap {
public:
    explicit SourceMap(fs::path buildFolder) : folder(std::move(buildFolder)) {}

    void expect(const Trace& trace);
    Place locate(std::uint32_t address);
    const StudentCode& code();

private:
    fs::path folder;
    std::set<std::uint32_t> expected;
    std::map<std::uint32_t, Place> known;
    std::optional<StudentCode> parsed;
};

}  // namespace nqlab
