// Inspects the text of a student's file, and tidies it for the compiler. Line numbers never change.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

// Does it define one of the lab's functions, or the class?
bool definesLabFunction(std::string_view text);
bool definesLabClass(std::string_view text);

// The file names in its #include "..." lines, without their folders.
std::vector<std::string> includedNames(std::string_view text);

// The names in its #include <...> lines.
std::vector<std::string> systemIncludes(std::string_view text);

// Maps the uploadedName() of each of the student's files to the name under which it is compiled.
using IncludeNames = std::map<std::string, std::string>;

// Corrects misspelt #include lines, switches off requests to optimise, replaces the invisible
// spaces that come from pasting, and adds a final newline. Adds to `notes` what the student should
// be told.
std::string tidySource(std::string_view text, const IncludeNames& own,
                       std::vector<std::string>& notes);

}  // namespace nqlab
