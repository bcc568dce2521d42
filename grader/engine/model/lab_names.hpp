// The names of the lab's class, files and functions.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace nqlab {

inline const std::string labTitle = "N Queens";
inline const std::string studentClass = "NQueens";

// The student's two files, the paths that they have in a repository, and the headers beside them.
inline const std::string sourceName = "nqueens.cpp";
inline const std::string headerName = "nqueens.hpp";
inline const std::vector<std::string> studentPaths = {"student/nqueens.cpp", "student/nqueens.hpp"};
inline const std::vector<std::string> givenHeaders = {"grid/grid.hpp",
                                                      "display/terminal_display.hpp"};

// The functions of the class, each with the body that it is handed out with.
inline const std::map<std::string, std::string> givenBodies = {
    {"numQueens", "return 0;"},
    {"solve", "return false;"},
    {"placeQueen", "return false;"},
    {"locationIsOK", "return true;"},
    {"addQueen", "board.add(Queen(), loc);"},
    {"removeQueen", ""}};

// A call of the recursive one, as messages and replays name it: "placeQueen(3)".
inline std::string placeQueenText(int row) {
    return "placeQueen(" + std::to_string(row) + ")";
}

// No file for students may hold a solution of these.
inline const std::vector<std::string> secretFunctions = {"placeQueen", "locationIsOK"};

// A replay passes over these, unless it goes line by line.
inline const std::vector<std::string> minorFunctions = {"numQueens", "addQueen", "removeQueen"};

// The exercise that finishes the puzzle. Later ones ask for more, and a course may add its own.
constexpr int lastCoreExercise = 5;

constexpr int usualBoard = 8;
constexpr int largestBoard = 32;

}  // namespace nqlab
