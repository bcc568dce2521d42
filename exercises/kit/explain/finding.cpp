#include "kit/explain/finding.hpp"

#include <algorithm>

namespace kit {
namespace {

std::string describeScript(const Scenario& scenario) {
    const std::string standIn = ", with locationIsOK replaced by one that ";
    switch (scenario.script) {
        case Script::everythingOK:
            return standIn + "allows every square";
        case Script::deadEnd:
            return standIn + "allows one square in each row, and none in the last";
        case Script::paths:
            return standIn + "allows only a few chosen squares";
        case Script::steered:
            return ", led through many boards to hear what your locationIsOK says";
        case Script::own:
            break;
    }
    return "";
}

}  // namespace

std::string idOf(Mistake mistake) {
    return std::string(mistakeIds.at(static_cast<std::size_t>(mistake)));
}

std::string describe(const Scenario& scenario) {
    const std::string size = std::to_string(scenario.size);
    const std::string board = " on a board of " + size + " x " + size;
    switch (scenario.action) {
        case Action::countQueens:
            return "numQueens()" + board + ", empty and then with queens on it.";
        case Action::removeQueens:
            return "removeQueen()" + board + " with a few queens on it.";
        case Action::askSquares:
            return "locationIsOK()" + board + ".";
        case Action::placeFirstRow:
            return placeQueenText(0) + board + describeScript(scenario) + ".";
        case Action::solve:
            break;
    }
    return "solve()" + board + describeScript(scenario) + ".";
}

std::string describe(const Finding& finding, const Scenario& scenario, std::string_view expected) {
    std::string text = wrap(finding.happened) + "\n\n";
    if (!finding.picture.empty()) text += finding.picture + "\n";
    if (finding.place.line > 0) {
        text += wrap("Where: " + finding.place.file + ":" + std::to_string(finding.place.line) +
                     ", in " + finding.place.function) +
                "\n";
    }
    text += wrap("Tried: " + describe(scenario));
    if (!expected.empty()) text += "\n" + wrap("Expected: " + std::string(expected));
    if (!finding.think.empty()) text += "\n" + wrap("Think: " + finding.think);
    return text;
}

std::string wrap(std::string_view paragraph, std::size_t width) {
    std::string text;
    while (paragraph.size() > width) {
        std::size_t cut = paragraph.rfind(' ', width);
        // Keep a square such as (2, 5) on one line.
        const auto splitsSquare = [&] {
            return cut > 1 && paragraph[cut - 1] == ',' && paragraph[cut - 2] >= '0' &&
                   paragraph[cut - 2] <= '9';
        };
        if (cut != std::string_view::npos && splitsSquare()) cut = paragraph.rfind(' ', cut - 1);
        if (cut == std::string_view::npos) cut = paragraph.find(' ', width);
        if (cut == std::string_view::npos) break;
        text.append(paragraph.substr(0, cut)).append("\n");
        paragraph.remove_prefix(cut + 1);
    }
    return text.append(paragraph);
}

std::string placeQueenText(int row) {
    return "placeQueen(" + std::to_string(row) + ")";
}

std::string queensText(int count) {
    if (count == 0) return "no queens";
    return std::to_string(count) + (count == 1 ? " queen" : " queens");
}

}  // namespace kit
