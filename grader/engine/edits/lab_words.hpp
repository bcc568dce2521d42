// The words of the given code, from which edits are made.
#pragma once

#include <string>
#include <vector>

namespace nqlab {

// Groups of functions that students mix up. The first gives a square's two coordinates.
inline const std::vector<std::vector<std::string>> confusableFunctions = {
    {"row", "col"},
    {"numRows", "numCols", "numObjects"},
    {"addQueen", "removeQueen"},
    {"isEmpty", "isValid", "objectAt"}};

// The functions with no parameter that return a number.
inline const std::vector<std::string> intGetters = {"row",        "col",       "numRows", "numCols",
                                                    "numObjects", "numQueens", "size"};

// The variables of the student's class.
inline const std::vector<std::string> memberObjects = {"board", "display"};

// The names in the given headers, which a misspelt word may have meant.
inline const std::vector<std::string> givenIdentifiers = {
    "Location", "row",        "col",     "GridObject", "location", "isQueen",
    "Queen",    "numRows",    "numCols", "numObjects", "isValid",  "isEmpty",
    "objectAt", "allObjects", "add",     "remove",     "showGrid"};

}  // namespace nqlab
