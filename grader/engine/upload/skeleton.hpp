// Compares a student's source file with what the lab hands out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

// A hash of the code that ignores its layout and comments.
std::string codeHash(std::string_view source);

// Is every function that the student is to write still a stub? Nothing else in the file matters, so
// this holds for any version of the skeleton, whatever an instructor has added around the stubs.
bool isSkeleton(std::string_view source);

// Does it define any of the lab's functions, and is it more than the skeleton?
bool holdsWork(std::string_view source);

// The functions that `source` adds to the lab's class, and that `header` does not declare. Returns
// none if one of the lab's own functions is missing, since the new name may then be a misspelling.
std::vector<std::string> undeclaredHelpers(std::string_view source, std::string_view header);

}  // namespace nqlab
