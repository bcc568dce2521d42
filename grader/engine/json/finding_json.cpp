#include "engine/json/finding_json.hpp"

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Each of these two calls `visit` with each key of the JSON in order, and the member that it holds.
void visitKeys(Picture& picture, const auto& visit) {
    visit("size", picture.size);
    visit("pieces", picture.pieces);
    visit("blocks", picture.blocks);
    visit("looked", picture.looked);
    visit("marked", picture.marked);
    visit("attacker", picture.attacker);
    visit("caption", picture.caption);
}

void visitKeys(Finding& finding, const auto& visit) {
    visit("mistake", finding.mistake);
    visit("happened", finding.happened);
    visit("tried", finding.tried);
    visit("expected", finding.expected);
    visit("think", finding.think);
    visit("quoted", finding.quoted);
    visit("file", finding.place.file);
    visit("line", finding.place.line);
    visit("function", finding.place.function);
    visit("whole_function", finding.place.isWholeFunction);
    visit("moment", finding.moment);
    visit("about_line", finding.placeReason);
    visit("cause", finding.cause);
    visit("slip", finding.isSlip);
    visit("design", finding.isDesign);
    visit("echo", finding.laterFault);
    visit("board", finding.picture);
}

void writeKeys(Json& json, auto record) {
    visitKeys(record, [&](const char* key, const auto& member) {
        Json& value = json[key] = member;
        if (value.is_string()) value = textOrNull(value);
    });
}

// A key that is null leaves its member as it is.
void readKeys(const Json& json, auto& record) {
    visitKeys(record, [&](const char* key, auto& member) {
        if (!json.at(key).is_null()) json[key].get_to(member);
    });
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): nlohmann/json looks for these names
void to_json(Json& json, const Square& square) {
    json = {square.row, square.col};
}

void from_json(const Json& json, Square& square) {
    square = {json.at(0), json.at(1)};
}

void from_json(const Json& json, std::optional<Square>& square) {
    square = json.get<Square>();
}

void to_json(Json& json, const Picture& picture) {
    if (picture.size != 0) writeKeys(json, picture);
}

void from_json(const Json& json, Picture& picture) {
    readKeys(json, picture);
}

void to_json(Json& json, const Finding& finding) {
    writeKeys(json, finding);
    if (finding.place.line <= 0) json["line"] = nullptr;
}

void from_json(const Json& json, Finding& finding) {
    finding.mistake.clear();
    readKeys(json, finding);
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
