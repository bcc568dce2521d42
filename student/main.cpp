// The program: makes a board, shows it, and calls your solve(). You never need to change it.
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>

#include "display/terminal_display.hpp"
#include "nqueens.hpp"

namespace {

const char* const usage =
    "usage: nqueens [N] [--delay MS]\n"
    "  N           the board's size, from 1 to 32 (default 8)\n"
    "  --delay MS  how long each picture stays, from 0 to 10000 milliseconds (default 150)\n";

struct Settings {
    int size = 8;
    int delayMs = 150;
    bool help = false;
};

int readNumber(const std::string& word, int lowest, int highest) {
    const bool isNumber = !word.empty() && word.size() < 9 &&
                          word.find_first_not_of("0123456789") == std::string::npos;
    if (!isNumber || std::stoi(word) < lowest || std::stoi(word) > highest) {
        throw std::invalid_argument("expected a number from " + std::to_string(lowest) + " to " +
                                    std::to_string(highest) + ", but got '" + word + "'");
    }
    return std::stoi(word);
}

Settings readSettings(int argc, char** argv) {
    Settings settings;
    for (int i = 1; i < argc; i++) {
        const std::string word = argv[i];
        if (word == "--help" || word == "-h") {
            settings.help = true;
        } else if (word == "--delay") {
            i++;
            settings.delayMs = readNumber(i < argc ? argv[i] : "", 0, 10000);
        } else {
            settings.size = readNumber(word, 1, 32);
        }
    }
    return settings;
}

void play(const Settings& settings) {
    BoundedGrid board(settings.size, settings.size);
    TerminalDisplay display(board, settings.delayMs);
    NQueens puzzle(board, display);
    display.showGrid();
    const bool solved = puzzle.solve();
    std::cout << "solve() returned " << (solved ? "true" : "false")
              << ". Queens on the board: " << board.numObjects() << ".\n";
}

}  // namespace

int main(int argc, char** argv) {
    Settings settings;
    try {
        settings = readSettings(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "nqueens: " << error.what() << '\n' << usage;
        return 2;
    }
    if (settings.help) {
        std::cout << usage;
        return 0;
    }
    try {
        play(settings);
    } catch (const std::exception& error) {
        std::cerr << "Your code stopped with an error: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
