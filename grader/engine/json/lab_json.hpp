// Reads exercises/lab.json and hints.json, each exercise.json, and reference/hidden.json.
#pragma once

#include <functional>

#include "engine/score/lab.hpp"

namespace nqlab {

// Gives a file's text by its path within the lab, or nothing if there is no such file.
using LabReader = std::function<std::optional<std::string>(const std::string& path)>;

// `folders` are the names in exercises/. A bad file is a GraderError that names it and the key.
Lab readLab(const std::vector<std::string>& folders, const LabReader& read);

}  // namespace nqlab
