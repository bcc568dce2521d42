#include "display/terminal_display.hpp"

#include <chrono>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace {

// A terminal takes these "escape codes" as commands rather than text.
const std::string clearScreen = "\x1b[H\x1b[2J";
const std::string saveCursorAndGoToTop = "\0337\x1b[H";
const std::string restoreCursor = "\0338";
const std::string clearRestOfLine = "\x1b[K";
const std::string lightSquare = "\x1b[48;5;101m";
const std::string darkSquare = "\x1b[48;5;238m";
const std::string goldLetter = "\x1b[1;38;5;220m";
const std::string silverLetter = "\x1b[1;38;5;255m";
const std::string plain = "\x1b[0m";

std::string environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

// Does the output go to a terminal that understands escape codes?
bool outputIsTerminal() {
#ifdef _WIN32
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#else
    return isatty(STDOUT_FILENO) == 1 && environmentValue("TERM") != "dumb";
#endif
}

std::string blockBackground(Color color) {
    const std::vector<std::string> codes = {"41", "42", "44", "43", "40", "47"};
    return "\x1b[" + codes.at(static_cast<std::size_t>(color)) + "m";
}

}  // namespace

TerminalDisplay::TerminalDisplay(const BoundedGrid& board, int delayMs)
    : board(board),
      delayMs(delayMs),
      animated(outputIsTerminal()),
      colored(animated && environmentValue("NO_COLOR").empty()) {}

void TerminalDisplay::showGrid() {
    if (!animated) {
        std::cout << drawBoard();
        return;
    }
    if (firstPicture) {
        std::cout << clearScreen << drawBoard() << std::flush;
    } else {
        std::cout << saveCursorAndGoToTop << drawBoard() << restoreCursor << std::flush;
    }
    firstPicture = false;
    std::this_thread::sleep_for(std::chrono::milliseconds(delayMs));
}

std::string TerminalDisplay::drawSquare(Location loc) const {
    const GridObject* object = board.objectAt(loc);
    if (!colored) {
        if (object == nullptr) return " . ";
        return object->isQueen() ? " Q " : " # ";
    }
    const std::string& background = (loc.row() + loc.col()) % 2 == 0 ? lightSquare : darkSquare;
    if (object == nullptr) return background + "   " + plain;
    if (!object->isQueen()) return blockBackground(object->color()) + "   " + plain;
    const std::string& letter = object->crown() == Crown::gold ? goldLetter : silverLetter;
    return background + letter + " Q " + plain;
}

std::string TerminalDisplay::drawBoard() const {
    const std::string endOfLine = animated ? clearRestOfLine + "\n" : "\n";
    std::ostringstream picture;
    picture << "   ";
    for (int col = 0; col < board.numCols(); col++) picture << std::setw(2) << col << ' ';
    picture << endOfLine;
    for (int row = 0; row < board.numRows(); row++) {
        picture << std::setw(2) << row << ' ';
        for (int col = 0; col < board.numCols(); col++) picture << drawSquare(Location(row, col));
        picture << endOfLine;
    }
    picture << endOfLine;
    return picture.str();
}
