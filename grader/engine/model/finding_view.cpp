#include "engine/model/finding_view.hpp"

#include <cctype>

#include "engine/base/text.hpp"
#include "engine/model/kit.hpp"

namespace nqlab {
namespace {

std::string placeText(const Finding& finding) {
    const Place& place = finding.place;
    if (place.line == 0) return "";
    std::string text = place.file + ":" + std::to_string(place.line);
    if (place.isWholeFunction) return "in " + place.function + ", which starts at " + text;
    if (!place.function.empty()) text += ", in " + place.function;
    if (!finding.placeReason.empty()) text += ". " + finding.placeReason;
    return text;
}

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

std::string capitalised(std::string text) {
    if (!text.empty())
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

}  // namespace

std::string mistakeTitle(const std::string& mistake) {
    const auto known = kit::mistakeTitles().find(mistake);
    return known != kit::mistakeTitles().end() ? known->second
                                               : capitalised(replaceAll(mistake, "-", " "));
}

// A function's name at the start stays as it is written in the code.
std::string testTitle(const std::string& name) {
    std::string title = name.substr(0, 1);
    for (const auto& [function, stub] : givenBodies) {
        if (name.starts_with(capitalised(function)) && isCapital(name[function.size()]))
            title = function;
    }
    for (const char letter : name.substr(title.size()))
        title += (isCapital(letter) ? " " : "") + lowerCase(std::string(1, letter));
    return title;
}

void FindingView::add(Paragraph::Kind kind, std::string text, std::string label) {
    if (!text.empty()) paragraphs.push_back({kind, std::move(text), std::move(label)});
}

FindingView viewOf(const Finding& finding) {
    using Kind = Paragraph::Kind;
    FindingView view{.title = mistakeTitle(finding.mistake),
                     .place = finding.place,
                     .placeReason = finding.placeReason,
                     .board = finding.picture};
    if (finding.place.isWholeFunction && finding.mistake != BasicMistake::notStarted)
        view.placeReason = "It is somewhere in this function.";
    view.add(Kind::summary, finding.happened + (finding.cause.empty() ? "" : " " + finding.cause));
    view.add(Kind::quotation, finding.quoted);
    view.add(Kind::place, placeText(finding), "Where");
    view.add(Kind::background, finding.tried, "Tried");
    view.add(Kind::background, finding.expected, "Expected");
    view.add(Kind::advice, finding.think, "Think");
    return view;
}

std::string toText(const FindingView& view, const TextLayout& layout) {
    using Kind = Paragraph::Kind;
    const Style& style = layout.style;
    std::string summary;
    std::string quotation;
    std::vector<std::string> labelled;
    for (const auto& [kind, text, label] : view.paragraphs) {
        // A compile error has no function, and its quotation shows the line already.
        if (kind == Kind::place && view.place.function.empty()) continue;
        const std::string line = join({label, text}, ": ");
        if (kind == Kind::summary) {
            summary = style.safe(wrap(text));
        } else if (kind == Kind::quotation) {
            quotation = style.safe(text);
        } else {
            labelled.push_back(style.safe(kind == Kind::command ? line : wrap(line)));
        }
        if (kind == Kind::place && !layout.sourceLine.empty() && !view.place.isWholeFunction)
            labelled.push_back(layout.sourceLine);
    }
    const std::string board =
        view.board.size > 0 ? join(kit::drawBoard(view.board, style), "\n") : "";
    std::vector<std::string> blocks = {summary, board, quotation, join(labelled, "\n")};
    std::erase(blocks, "");
    return join(blocks, layout.compact ? "\n" : "\n\n");
}

}  // namespace nqlab
