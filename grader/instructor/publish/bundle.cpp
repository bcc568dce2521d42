#include "instructor/publish/bundle.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "core/base/errors.hpp"
#include "core/source/names.hpp"
#include "host/upload/parts.hpp"

namespace nqlab {
namespace {

unsigned modeFor(const std::string& content) {
    return content.starts_with("#!") ? 0755 : 0644;
}

la_ssize_t appendToString(archive* /*zip*/, void* text, const void* bytes, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

}  // namespace

void addToBundle(Bundle& bundle, const fs::path& from, const std::string& as) {
    if (!fs::is_directory(from)) {
        bundle[as] = readFile(from);
        return;
    }
    for (const fs::path& child : listFolder(from)) {
        const std::string name = child.filename().string();
        if (isDebris(name) || fs::is_symlink(child)) continue;
        addToBundle(bundle, child, (fs::path(as) / name).string());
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

std::string zipOf(const Bundle& bundle) {
    constexpr time_t fixedDate = 1'000'000'000;
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto check = [](bool fine) {
        if (!fine) throw GraderError("cannot make a zip file");
    };
    check(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
          archive_write_set_bytes_per_block(zip.get(), 0) == ARCHIVE_OK &&
          archive_write_open(zip.get(), &bytes, nullptr, appendToString, nullptr) == ARCHIVE_OK);
    for (const auto& [path, content] : bundle) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(), static_cast<mode_t>(AE_IFREG | modeFor(content)));
        archive_entry_set_size(entry.get(), std::ssize(content));
        archive_entry_set_mtime(entry.get(), fixedDate, 0);
        check(archive_write_header(zip.get(), entry.get()) >= ARCHIVE_WARN &&
              archive_write_data(zip.get(), content.data(), content.size()) == std::ssize(content));
    }
    check(archive_write_close(zip.get()) == ARCHIVE_OK);
    return bytes;
}

}  // namespace nqlab
