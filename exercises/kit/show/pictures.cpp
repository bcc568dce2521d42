// Draws the board as lines of text.
#include "engine/model/kit.hpp"

#include "kit/model/geometry.hpp"

namespace kit {
namespace {

std::string twoWide(int number) {
    return (number < 10 ? " " : "") + std::to_string(number);
}

std::vector<std::string> drawGrid(int size, const std::string& margin,
                                  const std::function<std::string(Square)>& cell) {
    std::vector<std::string> lines = {margin + "   "};
    for (int col = 0; col < size; col++) lines[0] += twoWide(col) + " ";
    for (int row = 0; row < size; row++) {
        lines.push_back(margin + twoWide(row) + " ");
        for (int col = 0; col < size; col++) lines.back() += cell({row, col});
    }
    return lines;
}

std::string drawSquare(const BoardState& state, Square square, const Style& style) {
    const auto piece = state.pieces.find({square.row, square.col});
    const bool queen = piece != state.pieces.end() && piece->second.kind == EventKind::add;
    const bool block = piece != state.pieces.end() && !queen;
    const Event& latest = state.latest;
    const bool asked = latest.square == square &&
                       (latest.kind == EventKind::ask || latest.kind == EventKind::answer);
    const bool refused = asked && latest.kind == EventKind::answer && latest.value == 0;

    std::string mark = style.color ? " " : ".";
    if (asked) mark = refused ? "x" : "?";
    if (block) mark = "#";
    if (queen) mark = style.color ? style.symbol("♛", "Q") : "Q";
    std::string cell = asked ? "[" + mark + "]" : " " + mark + " ";
    if (!style.color) return cell;

    constexpr std::array blockColors = {160, 34, 27, 184, 16, 231};
    int background = (square.row + square.col) % 2 == 0 ? 101 : 238;
    if (block) background = blockColors.at(static_cast<std::size_t>(piece->second.value) % 6);
    if (asked) background = refused ? 124 : 28;
    const bool gold = queen && piece->second.value == 0;
    return "\x1b[1;48;5;" + std::to_string(background) + ";38;5;" + (gold ? "220m" : "255m") +
           cell + "\x1b[0m";
}

}  // namespace

std::vector<std::string> drawBoard(const Picture& picture, const Style& style) {
    Squares line;
    char stroke = '.';
    if (picture.marked && picture.attacker) {
        line = squaresBetween(*picture.attacker, *picture.marked);
        const std::string strokes = R"(--|\/)";  // in the order of Line
        stroke =
            strokes.at(static_cast<std::size_t>(lineThrough(*picture.attacker, *picture.marked)));
    }
    std::vector<std::string> lines = drawGrid(picture.size, "  ", [&](Square at) -> std::string {
        char mark = among(line, at) ? stroke : '.';
        if (picture.marked == at) mark = '?';
        if (among(picture.blocks, at)) mark = '#';
        if (among(picture.pieces, at)) mark = 'Q';
        if (picture.marked != at) return {' ', mark, ' '};
        return style.paint(Tone::bad, std::string{'[', mark, ']'});
    });
    const int captioned = std::clamp(picture.marked.value_or(Square{}).row, 0, picture.size - 1);
    // Beside it, if there is room, what the code read.
    if (!picture.looked.empty() && picture.size <= 8) {
        const std::vector<std::string> second = drawGrid(picture.size, "   ", [&](Square at) {
            if (among(picture.looked, at)) return " o ";
            return picture.marked == at ? " ? " : " . ";
        });
        for (std::size_t i = 0; i < lines.size(); i++) lines[i] += second[i];
        const auto isOff = [&](Square at) { return !onBoard(at, picture.size); };
        lines[0] += "  o: looked at";
        if (anyOf(picture.looked, isOff)) lines[1] += "  (and off the edge)";
    } else {
        lines.at(static_cast<std::size_t>(captioned) + 1) += "   " + style.safe(picture.caption);
    }
    for (std::string& text : lines) text.erase(text.find_last_not_of(' ') + 1);
    return lines;
}

std::vector<std::string> drawBoard(const BoardState& state, const Style& style) {
    return drawGrid(state.size, "", [&](Square at) { return drawSquare(state, at, style); });
}

}  // namespace kit
