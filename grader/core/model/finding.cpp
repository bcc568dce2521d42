#include "core/model/finding.hpp"

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"

namespace nqlab {

std::string describe(const Finding& finding, const Layout& layout) {
    const Style& style = layout.style;
    std::vector<std::string> facts;
    const auto state = [&](const char* label, const std::string& fact) {
        if (!fact.empty()) facts.push_back(style.safe(wrap(label + fact)));
    };
    if (const Place& place = finding.place; !place.function.empty()) {
        state("Where: ", place.file + ":" + std::to_string(place.line) + ", in " + place.function +
                             (finding.placeReason.empty() ? "" : ". " + finding.placeReason));
        if (!layout.sourceLine.empty()) facts.push_back(layout.sourceLine);
    }
    state("Tried: ", finding.tried);
    state("Expected: ", finding.expected);
    state("Think: ", finding.think);

    std::vector<std::string> blocks = {
        style.safe(wrap(finding.happened)),
        finding.picture.size > 0 ? join(puzzle().draw(finding.picture, style), "\n") : "",
        style.safe(finding.quoted), join(facts, "\n")};
    std::erase(blocks, "");
    return join(blocks, layout.compact ? "\n" : "\n\n");
}

}  // namespace nqlab
