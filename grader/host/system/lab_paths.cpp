#include "host/system/lab_paths.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "core/base/errors.hpp"
#include "core/base/text.hpp"

namespace nqlab {
namespace {

fs::path ownProgram() {
#ifdef __APPLE__
    std::string path(4096, '\0');
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.c_str());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

fs::path userCache() {
    const std::string cache = environmentValue("XDG_CACHE_HOME");
    if (!cache.empty()) return fs::absolute(cache) / "nqlab";
    const std::string home = environmentValue("HOME");
    return home.empty() ? fs::path() : fs::absolute(home) / ".cache/nqlab";
}

}  // namespace

LabPaths findLabPaths() {
    const fs::path folder = ownProgram().parent_path();
    LabPaths paths;
    if (fs::exists(folder / "libexec/nqlab/lab-root")) {
        paths = {trim(readFile(folder / "libexec/nqlab/lab-root")), folder / "libexec/nqlab",
                 folder / "cache"};
    } else {
        const fs::path prefix = folder.parent_path();
        paths = {prefix / "share/nqlab", prefix / "libexec/nqlab", userCache(), true};
    }
    paths.program = ownProgram();
    if (!environmentValue("NQLAB_LAB").empty())
        paths.root = fs::absolute(environmentValue("NQLAB_LAB"));
    const bool isHandout = fs::exists(paths.root / internalsFolder / "exercises");
    paths.lab = isHandout ? paths.root / internalsFolder : paths.root;
    if (!fs::is_directory(paths.lab / "exercises")) {
        throw GraderError("the lab's exercises are not in " + paths.lab.string());
    }
    return paths;
}

}  // namespace nqlab
