// Fills a FileTree from files on disk.
#pragma once

#include "engine/upload/file_tree.hpp"
#include "hosts/linux/system/files.hpp"

namespace nqlab {

// The file, folder or link at `location`, as an entry called `path`.
FileEntry diskEntry(const fs::path& location, std::string path);

// The work at a PATH that the user gave: a folder, an archive or a source file. A source file comes
// with the lab's header beside it, and any files there that it includes. Throws a UsageError if the
// path does not exist.
FileTree filesAt(const fs::path& path);

// The folder that the paths in filesAt(path) start from.
fs::path uploadRoot(const fs::path& path);

// Writes a file that the user named. Throws a UsageError if that fails, or if it would overwrite
// source code.
void writeOutput(const fs::path& path, std::string_view content);

}  // namespace nqlab
