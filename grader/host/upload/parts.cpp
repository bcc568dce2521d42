#include "host/upload/parts.hpp"

#include <set>

#include "core/base/errors.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/encoding.hpp"
#include "core/source/names.hpp"
#include "core/source/source_text.hpp"

namespace nqlab {
namespace {

// A copy of the lab's own student/ keeps that name, so it is read as it would be in a repository.
bool isGivenFolder(const fs::path& folder) {
    return isStudentFolderSource((folder / labNames().source).generic_string()) &&
           fs::is_regular_file(fs::symlink_status(folder / labNames().source));
}

// Adds the files in `folder` that any of the parts includes.
void addIncludedBeside(const fs::path& folder, std::vector<UploadPart>& parts) {
    std::set<std::string> asked;
    for (std::size_t i = 0; i < parts.size(); i++) {
        std::error_code unreadable;  // staging will report it
        if (fs::file_size(parts[i].path, unreadable) > limits::sourceBytes) continue;
        for (const std::string& name : includedNames(decodeText(readFile(parts[i].path)).text)) {
            const bool isNew = !isLabName(name) && asked.insert(name).second;
            if (isNew && fs::is_regular_file(fs::symlink_status(folder / name, unreadable))) {
                parts.push_back({folder / name, name});
            }
        }
    }
}

}  // namespace

std::vector<UploadPart> folderParts(const fs::path& folder) {
    const fs::path given = folder / "student";
    std::error_code unreadable;  // listing the folder will report it
    const bool isCheckout =
        fs::is_directory(fs::symlink_status(given, unreadable)) &&
        fs::is_regular_file(fs::symlink_status(given / labNames().source, unreadable));
    if (!isCheckout) return {{folder, ""}};
    std::vector<UploadPart> parts = {{given, "student"}};
    for (const fs::path& child : listFolder(folder)) {
        if (kindOfName(child.string()) == FileKind::source)
            parts.push_back({child, child.filename()});
    }
    return parts;
}

fs::path uploadRoot(const fs::path& path) {
    const fs::path real = fs::weakly_canonical(fs::absolute(path));
    return fs::is_directory(real) && !isGivenFolder(real) ? real : real.parent_path();
}

std::vector<UploadPart> partsAt(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw UsageError("cannot read " + path.string() + ": " + error.message());
    if (fs::is_directory(real)) {
        return isGivenFolder(real) ? std::vector<UploadPart>{{real, real.filename()}}
                                   : folderParts(real);
    }
    const std::string name = path.filename().string();
    std::vector<UploadPart> parts = {{real, name}};
    if (kindOfName(name) != FileKind::source) return parts;
    const fs::path header = real.parent_path() / labNames().header;
    if (fs::exists(header)) parts.push_back({header, labNames().header});
    addIncludedBeside(real.parent_path(), parts);
    return parts;
}

void writeOutput(const fs::path& path, std::string_view content) {
    if (kindOfName(path.string()) == FileKind::source && fs::exists(path)) {
        throw UsageError(path.string() + " is source code, and will not be overwritten");
    }
    try {
        writeFile(path, content);
    } catch (const GraderError& error) {
        throw UsageError(error.what());
    }
}

}  // namespace nqlab
