// Draws the board in the terminal. You never need to change this file.
#ifndef NQLAB_TERMINAL_DISPLAY_HPP
#define NQLAB_TERMINAL_DISPLAY_HPP

#include <string>

#include "grid/grid.hpp"

// In a terminal, each picture replaces the last and stays for delayMs milliseconds; whatever you
// print appears below it. In a file or a pipe, plain pictures follow each other with no pause.
class TerminalDisplay : public GridDisplay {
public:
    TerminalDisplay(const BoundedGrid& board, int delayMs);

    void showGrid() override;

private:
    std::string drawSquare(Location loc) const;
    std::string drawBoard() const;

    const BoundedGrid& board;
    int delayMs;
    bool animated;
    bool colored;
    bool firstPicture = true;
};

#endif
