#include "hosts/linux/system/files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/descriptor.hpp"

namespace nqlab {
namespace {

// Returns false, with errno set, on failure.
bool writeDirectly(const fs::path& path, std::string_view content) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    return file.isOpen() && writeAll(file.get(), content);
}

}  // namespace

std::string readFile(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen()) throwSystemError("read " + path.string());
    std::string content;
    std::array<char, 16384> buffer{};
    while (const ssize_t count = read(file.get(), buffer.data(), buffer.size())) {
        if (count < 0 && errno != EINTR) throwSystemError("read " + path.string());
        if (count > 0) content.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return content;
}

bool canRead(const fs::path& path) {
    return access(path.c_str(), R_OK) == 0;
}

std::optional<std::string> readIfThere(const fs::path& path) {
    return fs::exists(path) ? std::optional(readFile(path)) : std::nullopt;
}

void writeFile(const fs::path& path, std::string_view content) {
    std::error_code ignored;  // opening the file reports the same fault, with its name
    fs::create_directories(path.parent_path(), ignored);
    const fs::file_status status = fs::symlink_status(path, ignored);
    static std::atomic<unsigned> serial = 0;
    const fs::path draft = path.parent_path() / (draftPrefix + std::to_string(getpid()) + "-" +
                                                 std::to_string(serial++));
    const bool isSpecial = fs::exists(status) && !fs::is_regular_file(status);  // as /dev/stdout is
    if (isSpecial ? writeDirectly(path, content)
                  : writeDirectly(draft, content) && rename(draft.c_str(), path.c_str()) == 0)
        return;
    const std::string reason = std::strerror(errno);
    fs::remove(draft, ignored);
    throw GraderError("cannot write " + path.string() + ": " + reason);
}

void updateFile(const fs::path& path, std::string_view content) {
    std::error_code missing;
    if (fs::file_size(path, missing) == content.size() && readFile(path) == content) return;
    writeFile(path, content);
}

std::vector<fs::path> listFolder(const fs::path& folder) {
    std::vector<fs::path> paths(fs::directory_iterator(folder), fs::directory_iterator{});
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::vector<std::string> filesUnder(const fs::path& root, const std::string& folder) {
    std::vector<std::string> paths;
    if (!fs::is_directory(fs::symlink_status(root / folder))) return paths;
    for (const fs::path& entry : listFolder(root / folder)) {
        const std::string path = folder / entry.filename();
        if (isOneOf(path, {".git", ".cache", "build", backupFolder}) || path.starts_with("build-"))
            continue;
        if (fs::is_regular_file(fs::symlink_status(entry))) paths.push_back(path);
        for (const std::string& inner : filesUnder(root, path)) paths.push_back(inner);
    }
    return paths;
}

bool isInside(const fs::path& path, const fs::path& folder) {
    const fs::path relative = fs::relative(fs::absolute(path), fs::absolute(folder));
    return !relative.empty() && *relative.begin() != "..";
}

std::string fileStamp(const fs::path& path) {
    const auto changed = fs::last_write_time(path).time_since_epoch().count();
    return std::to_string(fs::file_size(path)) + "@" +
           std::to_string(static_cast<long long>(changed));
}

std::string environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

TemporaryFolder::TemporaryFolder(fs::path parent) {
    if (parent.empty()) parent = "/tmp";
    std::string pattern = fs::absolute(parent) / "nqlab-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throwSystemError("make a temporary folder in " + parent.string());
    }
    folder = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

}  // namespace nqlab
