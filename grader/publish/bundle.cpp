// Fills a Bundle from disk, and writes it as a folder or an archive.
#include "engine/base/errors.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/upload/archive.hpp"
#include "publish/shipment.hpp"

namespace nqlab {

void addToBundle(Bundle& bundle, const fs::path& from, const fs::path& as) {
    if (!fs::is_directory(from)) {
        bundle[as] = readFile(from);
        return;
    }
    for (const fs::path& child : listFolder(from)) {
        const std::string name = child.filename();
        if (!isIgnored(name) && !fs::is_symlink(child)) addToBundle(bundle, child, as / name);
    }
}

void requireFreeFolder(const fs::path& folder) {
    if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
        throw UsageError(folder.string() + " is not an empty folder, and will not be overwritten");
    }
}

void writeFolder(const Bundle& bundle, const fs::path& folder) {
    requireFreeFolder(folder);
    for (const auto& [path, content] : bundle) {
        writeOutput(folder / path, content);
        fs::permissions(folder / path, static_cast<fs::perms>(modeFor(content)));
    }
}

std::string archiveOf(const Bundle& bundle, const std::string& name) {
    ArchiveWriter writer(name);
    for (const auto& [path, content] : bundle) writer.add(path, content, modeFor(content));
    return writer.finish();
}

}  // namespace nqlab
