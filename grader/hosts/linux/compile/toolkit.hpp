// The toolkit is a folder with a copy of each lab file that a compile needs: the given headers, the
// adapter, the preludes and the runtime library. The compiler may read it, but never the lab.
#pragma once

#include <memory>
#include <mutex>
#include <set>

#include "engine/compile/unit.hpp"
#include "hosts/linux/system/lab_paths.hpp"
#include "hosts/linux/system/process.hpp"

namespace nqlab {

// A header that is put before the student's code: see CompileJob::Prelude.
struct PreludeFile {
    std::string name = {};     // of a file in toolkit/, or "" for no prelude
    bool precompiled = false;  // use its precompiled form, if there is a cache to keep that in
};

// May be used from several threads.
class Toolkit {
public:
    explicit Toolkit(LabPaths where);

    // Compiles `file`, in the folder or the toolkit, to the folder's unit.o.
    [[nodiscard]] ProcessResult compile(const fs::path& folder, const std::string& file,
                                        const PreludeFile& prelude,
                                        std::vector<std::string> flags = {}) const;
    // Links the folder's unit.o to `libraryName`.
    [[nodiscard]] ProcessResult link(const fs::path& folder) const;

    // If this fails, the fault is the machine's or the cache's.
    [[nodiscard]] ProcessResult buildKnownGoodFile(const PreludeFile& prelude) const;
    // The next nqlab to start precompiles it again.
    void discardPrecompiled(const PreludeFile& prelude) const;

    // A hash of the compiler, its flags and the files in the toolkit.
    [[nodiscard]] const std::string& fingerprint() const { return key; }

private:
    const fs::path& preparedFolder() const;
    [[nodiscard]] fs::path fileFor(const PreludeFile& prelude) const;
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
