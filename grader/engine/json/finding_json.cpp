#include "engine/json/finding_json.hpp"

#include "engine/base/text.hpp"

namespace nqlab {

// NOLINTBEGIN(readability-identifier-naming): nlohmann/json looks for these names
void to_json(Json& json, const Square& square) {
    json = {square.row, square.col};
}

void from_json(const Json& json, Square& square) {
    square = {json.at(0).get<int>(), json.at(1).get<int>()};
}
// NOLINTEND(readability-identifier-naming)

namespace {

Picture boardFrom(const Json& json) {
    if (json.is_null()) return {};
    Picture picture{.size = json.at("size").get<int>(), .caption = textAt(json, "caption")};
    json.at("pieces").get_to(picture.pieces);
    json.at("blocks").get_to(picture.blocks);
    json.at("looked").get_to(picture.looked);
    if (!json.at("marked").is_null()) picture.marked = json.at("marked").get<Square>();
    if (!json.at("attacker").is_null()) picture.attacker = json.at("attacker").get<Square>();
    return picture;
}

}  // namespace

Json boardJson(const Picture& picture) {
    if (picture.size == 0) return {};
    Json json;
    json["size"] = picture.size;
    json["pieces"] = picture.pieces;
    json["blocks"] = picture.blocks;
    json["looked"] = picture.looked;
    json["marked"] = picture.marked ? Json(*picture.marked) : Json();
    json["attacker"] = picture.attacker ? Json(*picture.attacker) : Json();
    json["caption"] = textOrNull(picture.caption);
    return json;
}

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(printable(text));
}

std::string textAt(const Json& json, const char* key) {
    return json.contains(key) && !json.at(key).is_null() ? json.at(key).get<std::string>() : "";
}

Json findingJson(const Finding& finding) {
    Json json;
    json["mistake"] = textOrNull(finding.mistake);
    json["happened"] = textOrNull(finding.happened);
    json["tried"] = textOrNull(finding.tried);
    json["expected"] = textOrNull(finding.expected);
    json["think"] = textOrNull(finding.think);
    json["quoted"] = textOrNull(finding.quoted);
    json["file"] = textOrNull(finding.place.file);
    json["line"] = finding.place.line > 0 ? Json(finding.place.line) : Json();
    json["function"] = textOrNull(finding.place.function);
    json["whole_function"] = finding.place.isWholeFunction;
    json["moment"] = finding.moment;
    json["about_line"] = textOrNull(finding.placeReason);
    json["cause"] = textOrNull(finding.cause);
    json["slip"] = finding.isSlip;
    json["design"] = finding.isDesign;
    json["echo"] = finding.laterFault;
    json["board"] = boardJson(finding.picture);
    return json;
}

Json viewJson(const FindingView& view) {
    constexpr std::array kinds = {"summary",    "quotation", "place",
                                  "background", "advice",    "command"};
    Json json;
    json["title"] = printable(view.title);
    json["paragraphs"] = Json::array();
    for (const Paragraph& paragraph : view.paragraphs) {
        json["paragraphs"].push_back({{"kind", kinds.at(static_cast<std::size_t>(paragraph.kind))},
                                      {"label", paragraph.label},
                                      {"text", printable(paragraph.text)}});
    }
    json["place"] = Json();
    if (view.place.line > 0) {
        json["place"] = {{"file", view.place.file},
                         {"line", view.place.line},
                         {"function", printable(view.place.function)},
                         {"reason", view.placeReason}};
    }
    json["board"] = boardJson(view.board);
    return json;
}

Finding findingFrom(const Json& json) {
    const int line = json.at("line").is_null() ? 0 : json.at("line").get<int>();
    return {.mistake = textAt(json, "mistake"),
            .happened = textAt(json, "happened"),
            .picture = boardFrom(json.at("board")),
            .think = textAt(json, "think"),
            .place = {textAt(json, "file"), line, textAt(json, "function"),
                      json.value("whole_function", false)},
            .moment = json.at("moment").get<std::size_t>(),
            .tried = textAt(json, "tried"),
            .expected = textAt(json, "expected"),
            .quoted = textAt(json, "quoted"),
            .placeReason = textAt(json, "about_line"),
            .cause = textAt(json, "cause"),
            .isSlip = json.at("slip").get<bool>(),
            .isDesign = json.value("design", false),
            .laterFault = json.at("echo").get<Finding::LaterFault>()};
}

}  // namespace nqlab
