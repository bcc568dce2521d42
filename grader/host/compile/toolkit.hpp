// A copy of all that a compile needs from the lab, so that the compiler never sees the lab.
#pragma once

#include <memory>
#include <mutex>
#include <set>

#include "core/source/unit.hpp"
#include "host/system/lab_paths.hpp"
#include "host/system/process.hpp"

namespace nqlab {

// The standard headers that are put before the student's code.
struct Prelude {
    std::string name = {};     // of a file in toolkit/, or none
    bool precompiled = false;  // if the cache has it; that changes nothing, unless it is damaged

    [[nodiscard]] Prelude plain() const { return {name}; }
};

// May be used from several threads.
class Toolkit {
public:
    explicit Toolkit(LabPaths where);

    // Compiles `file`, in the folder or the toolkit, to the folder's unit.o.
    [[nodiscard]] ProcessResult compile(const fs::path& folder, const std::string& file,
                                        const Prelude& prelude,
                                        std::vector<std::string> flags = {}) const;
    // Links the folder's unit.o to `libraryName`.
    [[nodiscard]] ProcessResult link(const fs::path& folder) const;

    // Builds a file that is known to be good.
    [[nodiscard]] ProcessResult buildControl(const Prelude& prelude) const;
    // The next nqlab to start makes it anew.
    void discard(const Prelude& prelude) const;

    // Changes whenever anything does that a submission is compiled with.
    [[nodiscard]] const std::string& fingerprint() const { return key; }

private:
    const fs::path& folderReady() const;
    [[nodiscard]] fs::path fileFor(const Prelude& prelude) const;
    void writeTo(const fs::path& folder) const;

    LabPaths paths;
    std::vector<TextFile> files;
    std::string key;

    mutable std::mutex preparing;
    mutable fs::path ready;
    mutable std::set<std::string> precompiled;
    mutable std::unique_ptr<TemporaryFolder> uncached;
};

constexpr const char* libraryName = "submission.so";

}  // namespace nqlab
