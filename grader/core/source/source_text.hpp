// Looks at, and tidies, the text of a student's file. Line numbers never change.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

// What a file named like C++ really is, such as "a PDF"; "" if it is text.
std::string nonTextKind(std::string_view bytes, std::string_view decoded);

// Does it define one of the lab's functions, or the class?
bool definesLabFunction(std::string_view text);
bool definesLabClass(std::string_view text);

// The base names of what it includes in quotes.
std::vector<std::string> includedNames(std::string_view text);

// The names of what it includes in angle brackets.
std::vector<std::string> systemIncludes(std::string_view text);

// The name under which each of the student's own files is compiled, by its uploadedName.
using IncludeNames = std::map<std::string, std::string>;

// Points every spelling of a header at the real one; switches off requests to optimise; replaces
// the invisible spaces that come from pasting; ends the last line. Adds a note for each change.
std::string tidySource(std::string_view text, const IncludeNames& own,
                       std::vector<std::string>& notes);

}  // namespace nqlab
