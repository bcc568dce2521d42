// What a file's name says about it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nqlab {

enum class FileKind : std::uint8_t {
    source,     // .cpp, .cc, .cpp.txt
    header,     // .hpp, .h, .hpp.txt
    plainText,  // .txt, or no ending: C++ only if its content says so
    other,
};

FileKind kindOfName(std::string_view path);

std::string baseName(std::string_view path);
std::string folderOf(std::string_view path);  // with its final slash, or ""

// The lab's file name in any case or spacing, perhaps with what a second download or upload adds to
// it.
bool isLabName(std::string_view path);

// The base name in lower case, without the "-1" or " (1)" that a second upload or download adds.
std::string uploadedName(std::string_view path);

// Is it the lab's source file in student/, at any depth?
bool isStudentFolderSource(std::string_view path);

// Hidden files, and what macOS, editors and build tools leave behind.
bool isIgnored(std::string_view path);

}  // namespace nqlab
