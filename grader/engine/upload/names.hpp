// What a file's name says about it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nqlab {

// What tools/return-feedback.sh adds to a student's repository. It is no part of their work.
constexpr const char* feedbackFile = "FEEDBACK.md";

enum class FileKind : std::uint8_t {
    source,     // .cpp, .cc, .cpp.txt
    header,     // .hpp, .h, .hpp.txt
    plainText,  // .txt, or no extension: it counts as C++ only if its content says so
    other,
};

FileKind kindOfName(std::string_view path);
bool isCodeName(std::string_view path);  // of a source or a header
bool isArchiveName(std::string_view path);

// Is it the file of earlier versions that the site's download may have? It is nqlab-history.json,
// with anything that a platform or a second download adds.
bool isHistoryName(std::string_view path);

std::string baseName(std::string_view path);
std::string folderOf(std::string_view path);  // with its final slash, or ""

// Is it named like the lab's source file or header? Case, spacing and the extension are ignored,
// and so is what a second download or upload adds, such as " (1)" or " copy".
bool isLabName(std::string_view path);

// The base name in lower case, without the "-1" or " (1)" that a second upload or download adds.
std::string uploadedName(std::string_view path);

// Is it the lab's source file, in a folder called student?
bool isStudentFolderSource(std::string_view path);

// Is it in one of the lab's folders that hold solutions, tests or build output, and no student's
// work?
bool isInLabsOwnFolder(std::string_view path);

// True for hidden files, and for what macOS, editors and build tools leave behind.
bool isIgnored(std::string_view path);

// An archive entry's path with forward slashes, and no leading "./".
std::string normalisedPath(std::string_view path);

// Is a normalised path absolute, or does it climb out with ".."?
bool leadsOutside(const std::string& path);

}  // namespace nqlab
