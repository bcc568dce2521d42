#include "engine/upload/names.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace nqlab {

FileKind kindOfName(std::string_view path) {
    std::vector<std::string> parts = split(lowerCase(baseName(path)), '.');
    const bool savedAsText = parts.size() > 1 && parts.back() == "txt";
    if (savedAsText) parts.pop_back();
    if (parts.size() == 1) return FileKind::plainText;
    // A repeated a.cpp.txt becomes a.cpp-1.txt or a.cpp (1).txt.
    const std::string ending =
        savedAsText ? parts.back().substr(0, parts.back().find_first_of("- (")) : parts.back();
    if (isOneOf(ending, {"cpp", "cc", "cxx", "c++", "cp", "c"})) return FileKind::source;
    if (isOneOf(ending, {"hpp", "h", "hh", "hxx", "h++"})) return FileKind::header;
    return savedAsText ? FileKind::plainText : FileKind::other;
}

bool isCodeName(std::string_view path) {
    return kindOfName(path) == FileKind::source || kindOfName(path) == FileKind::header;
}

bool isArchiveName(std::string_view path) {
    const std::string lower = lowerCase(path);
    const std::string ending = lower.substr(std::min(lower.rfind('.'), lower.size()));
    // Canvas and browsers turn a repeated work.tar.gz into work.tar-1.gz or work.tar (1).gz.
    return isOneOf(ending, {".zip", ".tgz", ".7z", ".tar"}) ||
           (contains(lower, ".tar") && isOneOf(ending, {".gz", ".xz", ".bz2"}));
}

bool isHistoryName(std::string_view path) {
    const std::string name = lowerCase(baseName(path));
    return contains(name, "nqlab-history") && name.ends_with(".json");
}

std::string baseName(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

std::string folderOf(std::string_view path) {
    return std::string(path.substr(0, path.find_last_of('/') + 1));
}

// A second copy gets a number or the word "copy" from a desktop or a browser, and a number or a
// UUID from Canvas. Any other word, such as _bad or .old, is the student's own.
bool isLabName(std::string_view path) {
    constexpr std::size_t uuidDigits = 32;
    const std::vector<std::string> parts = split(lowerCase(baseName(path)), '.');
    std::string stem = replaceAll(parts.front(), "copy", "");
    std::erase_if(stem, [](char letter) { return contains(" -_()", {&letter, 1}); });
    const std::string name = "nqueens";
    if (!stem.starts_with(name)) return false;
    if (parts.size() > 2 && kindOfName(path) != FileKind::other &&
        kindOfName(name + "." + parts[1] + ".txt") == FileKind::plainText)
        return false;
    const char* digits = stem.size() < name.size() + uuidDigits ? "0123456789" : "0123456789abcdef";
    return stem.find_first_not_of(digits, name.size()) == std::string::npos;
}

std::string uploadedName(std::string_view path) {
    const std::string name = lowerCase(baseName(path));
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    for (const auto& [before, after] : {std::pair{"-", ""}, {" (", ")"}}) {
        const std::size_t at = name.rfind(before, dot);
        if (at == std::string::npos) continue;
        const std::string added = name.substr(at, dot - at);
        const std::string number = replaceAll(replaceAll(added, before, ""), ")", "");
        if (isDigits(number) && added.ends_with(after))
            return name.substr(0, at) + name.substr(dot);
    }
    return name;
}

bool isStudentFolderSource(std::string_view path) {
    return ("/" + lowerCase(path)).ends_with("/student/nqueens.cpp");
}

bool isInLabsOwnFolder(std::string_view path) {
    const std::vector<std::string> folders = split(folderOf(path), '/');
    return anyOf(folders, [](const std::string& folder) {
        return isOneOf(folder, {"reference", "tests", "grader", "build"}) ||
               folder.starts_with("build-");
    });
}

bool isIgnored(std::string_view path) {
    const std::vector<std::string> parts = split(path, '/');
    return anyOf(parts, [](const std::string& part) {
        return (part.starts_with(".") && part != "." && part != "..") ||
               isOneOf(part, {"__MACOSX", "CMakeFiles", "_deps", "node_modules", "Thumbs.db",
                              "desktop.ini"});
    });
}

std::string normalisedPath(std::string_view path) {
    std::string normal = replaceAll(path, "\\", "/");
    while (normal.starts_with("./")) normal.erase(0, 2);
    return normal;
}

bool leadsOutside(const std::string& path) {
    const bool hasDriveLetter = path.size() > 2 && path.compare(1, 2, ":/") == 0;
    return path.starts_with("/") || hasDriveLetter || contains("/" + path + "/", "/../");
}

}  // namespace nqlab
