#include "host/system/home.hpp"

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

Home findHome() {
    const fs::path folder = ownProgram().parent_path();
    Home home;
    if (fs::exists(folder / "libexec/nqlab/lab-root")) {
        home = {trim(readFile(folder / "libexec/nqlab/lab-root")), folder / "libexec/nqlab",
                folder / "cache"};
    } else {
        const fs::path prefix = folder.parent_path();
        home = {prefix / "share/nqlab", prefix / "libexec/nqlab", userCache(), true};
    }
    home.program = ownProgram();
    if (!environmentValue("NQLAB_LAB").empty())
        home.root = fs::absolute(environmentValue("NQLAB_LAB"));
    const bool isHandout = fs::exists(home.root / machineryFolder / "exercises");
    home.lab = isHandout ? home.root / machineryFolder : home.root;
    if (!fs::is_directory(home.lab / "exercises")) {
        throw GraderError("the lab's exercises are not in " + home.lab.string());
    }
    return home;
}

}  // namespace nqlab
