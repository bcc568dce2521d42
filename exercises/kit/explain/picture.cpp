#include "kit/explain/picture.hpp"

#include <algorithm>

namespace kit {
namespace {

std::string twoWide(int number) {
    return (number < 10 ? " " : "") + std::to_string(number);
}

char strokeOf(Line line) {
    switch (line) {
        case Line::column:
            return '|';
        case Line::upLeft:
            return '\\';
        case Line::upRight:
            return '/';
        default:
            return '-';
    }
}

bool among(const std::vector<Square>& squares, Square square) {
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

}  // namespace

std::string draw(const Picture& picture) {
    std::vector<Square> line;
    char stroke = '.';
    if (picture.marked && picture.attacker) {
        line = squaresBetween(*picture.attacker, *picture.marked);
        stroke = strokeOf(lineThrough(*picture.attacker, *picture.marked));
    }
    const auto cell = [&](Square at) -> std::string {
        const bool queen = among(picture.queens, at);
        if (picture.marked == at) return queen ? "[Q]" : "[?]";
        if (queen) return " Q ";
        return {' ', among(line, at) ? stroke : '.', ' '};
    };

    std::string text = "     ";
    const auto endLine = [&text] {
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    };
    for (int col = 0; col < picture.size; col++) text += twoWide(col) + " ";
    endLine();
    for (int row = 0; row < picture.size; row++) {
        text += "  " + twoWide(row) + " ";
        for (int col = 0; col < picture.size; col++) text += cell({row, col});
        if (row == std::clamp(picture.marked.value_or(Square{}).row, 0, picture.size - 1))
            text += "   " + picture.caption;
        endLine();
    }
    return text;
}

}  // namespace kit
