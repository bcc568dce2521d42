#include "engine/json/finding_json.hpp"

#include "engine/base/text.hpp"

namespace nqlab {
// NOLINTBEGIN(readability-identifier-naming): nlohmann/json looks for these names
void to_json(Json& json, const Square& square) {
    json = {square.row, square.col};
}

void to_json(Json& json, const Picture& picture) {
    if (picture.size == 0) return;
    json = {{"size", picture.size},
            {"pieces", picture.pieces},
            {"blocks", picture.blocks},
            {"looked", picture.looked},
            {"marked", picture.marked},
            {"attacker", picture.attacker},
            {"caption", textOrNull(picture.caption)}};
}

void to_json(Json& json, const Finding& finding) {
    const Place& place = finding.place;
    json = {{"mistake", finding.mistake}, {"happened", finding.happened},
            {"tried", finding.tried},     {"expected", finding.expected},
            {"think", finding.think},     {"quoted", finding.quoted},
            {"file", place.file},         {"line", place.line > 0 ? Json(place.line) : Json()},
            {"function", place.function}, {"whole_function", place.isWholeFunction},
            {"moment", finding.moment},   {"about_line", finding.placeReason},
            {"cause", finding.cause},     {"slip", finding.isSlip},
            {"design", finding.isDesign}, {"echo", finding.laterFault},
            {"board", finding.picture}};
    for (Json& value : json) {
        if (value.is_string()) value = textOrNull(value);
    }
}
// NOLINTEND(readability-identifier-naming)

Json viewJson(const FindingView& view) {
    constexpr std::array kinds = {"summary",    "quotation", "place",
                                  "background", "advice",    "command"};
    Json json = {{"title", printable(view.title)},
                 {"paragraphs", Json::array()},
                 {"place", nullptr},
                 {"board", view.board}};
    for (const auto& [kind, text, label] : view.paragraphs) {
        json["paragraphs"].push_back({{"kind", kinds.at(static_cast<std::size_t>(kind))},
                                      {"label", label},
                                      {"text", printable(text)}});
    }
    if (view.place.line > 0) {
        json["place"] = {{"file", view.place.file},
                         {"line", view.place.line},
                         {"function", printable(view.place.function)},
                         {"reason", view.placeReason}};
    }
    return json;
}

}  // namespace nqlab
