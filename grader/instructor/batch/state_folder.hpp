// The .nqlab folder, in which a batch keeps what it needs for the next run.
#pragma once

#include "host/system/descriptor.hpp"
#include "host/system/files.hpp"

namespace nqlab {

fs::path stateFolderOf(const fs::path& out);

// Makes `out` a results folder of today's format, and holds it against other batches while the
// result lives. Throws a UsageError if that could lose anything.
Descriptor claimResultsFolder(const fs::path& out);

// A table that was given once goes on being used, so that a rerun cannot lose it by accident.
class KeptInput {
public:
    KeptInput(const std::string& given, const fs::path& out, const char* name);

    [[nodiscard]] bool wasKept() const { return given.empty() && fs::exists(copy); }
    [[nodiscard]] bool exists() const { return !given.empty() || wasKept(); }
    [[nodiscard]] const fs::path& path() const { return given.empty() ? copy : given; }

    void keep() const;

private:
    fs::path given;
    fs::path copy;
};

}  // namespace nqlab
