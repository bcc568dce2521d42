// Fills a FileTree from the files that a student opens on the page.
#pragma once

#include "engine/json/json.hpp"
#include "engine/upload/file_tree.hpp"

namespace nqlab {

// `entries` is a list of the Entry records of worker/files.ts, which keeps the bytes.
FileTree pageFiles(const Json& entries);

}  // namespace nqlab
