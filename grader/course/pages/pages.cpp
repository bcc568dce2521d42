#include "course/pages/pages.hpp"

#include <fmt/format.h>

#include <mustache.hpp>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/upload/encoding.hpp"

namespace nqlab {
namespace {

namespace mustache = kainjow::mustache;

mustache::data mustacheData(const Json& json) {
    if (json.is_null()) return false;
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_number()) return json.dump();
    if (json.is_string()) {
        const auto& text = json.get_ref<const std::string&>();
        return text.empty() ? mustache::data(false) : text;
    }
    mustache::data data(json.is_array() ? mustache::data::type::list
                                        : mustache::data::type::object);
    for (const auto& [key, value] : json.items())
        json.is_array() ? data.push_back(mustacheData(value)) : data.set(key, mustacheData(value));
    return data;
}

}  // namespace

Pages::Pages(const Grader& grader, const Course& course)
    : player(grader.replayPage()), course(course) {
    std::set<std::string> names;
    for (const auto& [text, parts] : sections) names.insert(parts.begin(), parts.end());
    // Every template has these values, and the others as its partials.
    mustache::data shared = mustacheData({{"title", player.title}, {"sections", names}});
    std::map<std::string, mustache::mustache> templates;
    const fs::path root = labPaths().lab / "grader";
    files["theme.css"] = readFile(root / "tutor/player/theme.css");
    for (const fs::path& path : listFolder(root / "course/pages/templates")) {
        const std::string& text = files[path.filename()] = decodeText(readFile(path)).text;
        if (path.extension() != ".html") continue;
        shared.set(path.filename(), std::string(trim(text)));
        auto& page = templates.emplace(path.filename(), text).first->second;
        if (!page.is_valid()) throw GraderError(path.string() + ": " + page.error_message());
        page.set_custom_escape(escapeHtml);
    }
    render = [templates, shared](const char* name, const Json& values) mutable {
        const mustache::data own = mustacheData(values);
        mustache::context context(&shared);
        context.push(&own);
        return templates.at(name).render(context);
    };
}

std::string pageName(const std::string& id) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789-_.";
    std::string link;
    for (const char letter : fileNameFor(id)) {
        link += contains(plain, lowerCase({&letter, 1}))
                    ? std::string(1, letter)
                    : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return link + ".html";
}

}  // namespace nqlab
