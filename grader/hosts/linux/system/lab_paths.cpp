#include "hosts/linux/system/lab_paths.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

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

LabPaths findLabPaths() {
    LabPaths paths;
    paths.program = ownProgram();
    paths.cache = userCache();
    const fs::path folder = paths.program.parent_path();
    const std::optional<std::string> builtFrom = readIfThere(folder / "libexec/nqlab/lab-root");
    paths.installed = !builtFrom;
    paths.helpers = (builtFrom ? folder : folder.parent_path()) / "libexec/nqlab";
    const fs::path own = fs::weakly_canonical(folder / trim(builtFrom.value_or("../share/nqlab")));
    const std::string named = environmentValue("NQLAB_LAB");
    paths.root = named.empty() ? own : fs::absolute(named);
    paths.lab = fs::exists(paths.root / sourceArchive) ? own : paths.root;
    if (!fs::is_directory(paths.lab / "exercises")) {
        throw GraderError("the lab's exercises are not in " + paths.lab.string());
    }
    return paths;
}

}  // namespace

const LabPaths& labPaths() {
    static const LabPaths paths = findLabPaths();
    return paths;
}

}  // namespace nqlab
