#include "course/git/branches.hpp"

#include "engine/base/text.hpp"
#include "engine/upload/file_listing.hpp"

namespace nqlab {
namespace {

std::string textOf(const fs::path& file) {
    const bool isUsable = fs::is_regular_file(file) && fs::file_size(file) <= limits::historyBytes;
    return isUsable ? std::string(trim(readFile(file))) : "";
}

}  // namespace

Branches readBranches(const fs::path& gitFolder) {
    // A reference's own file is newer than its line in packed-refs.
    std::map<std::string, std::string> references;
    for (const std::string& line : splitLines(textOf(gitFolder / "packed-refs"))) {
        const std::vector<std::string> words = split(trim(line), ' ');
        if (words.size() == 2) references[words[1]] = words[0];
    }
    if (fs::is_directory(gitFolder / "refs")) {
        for (const auto& entry : fs::recursive_directory_iterator(gitFolder / "refs")) {
            if (entry.is_regular_file() && entry.path().extension() != ".lock")
                references[entry.path().lexically_relative(gitFolder)] = textOf(entry.path());
        }
    }

    Branches branches{.head = textOf(gitFolder / "HEAD")};
    if (const std::string_view pointer = "ref: "; branches.head.starts_with(pointer)) {
        const std::string name = branches.head.substr(pointer.size());
        branches.headBranch = printableLine(replaceAll(name, "refs/heads/", ""));
        branches.head = references.contains(name) ? references.at(name) : "";
    }
    for (const auto& [name, target] : references) {
        for (const std::string_view folder : {"refs/heads/", "refs/remotes/"}) {
            if (name.starts_with(folder) && !target.starts_with("ref: "))
                branches.tips[printableLine(name.substr(folder.size()))] = target;
        }
    }
    return branches;
}

}  // namespace nqlab
