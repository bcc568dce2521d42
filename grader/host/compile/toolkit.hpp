// A copy of all that a compile needs from the lab, so that the compiler never sees the lab.
#pragma once

#include <memory>
#include <mutex>

#include "core/source/upload.hpp"
#include "host/system/home.hpp"
#include "host/system/process.hpp"

namespace nqlab {

// Whether common standard headers are put before the student's code.
enum class Prelude : std::uint8_t {
    none,
    plain,
    precompiled,  // if the cache has it; the same as plain, unless the cache is damaged
};

// May be used from several threads.
class Toolkit {
public:
    explicit Toolkit(Home where);

    // Compiles `file`, in the folder or the toolkit, to the folder's unit.o.
    [[nodiscard]] Outcome compile(const fs::path& folder, const std::string& file, Prelude prelude,
                                  std::vector<std::string> flags = {}) const;
    // Links the folder's unit.o to `libraryName`.
    [[nodiscard]] Outcome link(const fs::path& folder) const;

    // Builds a file that is known to be good.
    [[nodiscard]] Outcome buildControl(Prelude prelude) const;
    // The next nqlab to start makes it anew.
    void discardPrecompiled() const;

    // Changes whenever anything does that a submission is compiled with.
    [[nodiscard]] const std::string& fingerprint() const { return key; }

private:
    const fs::path& folderReady() const;
    void writeTo(const fs::path& folder) const;

    Home home;
    std::vector<TextFile> files;
    std::string key;

    mutable std::mutex preparing;
    mutable fs::path ready;
    mutable std::unique_ptr<TemporaryFolder> uncached;
};

constexpr const char* libraryName = "submission.so";

// Where a build folder holds the student's further files.
constexpr const char* ownFilesFolder = "own";

}  // namespace nqlab
