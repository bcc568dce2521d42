#include "course/pages/pages.hpp"

#include <fmt/format.h>

#include <mustache.hpp>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/upload/encoding.hpp"

namespace nqlab {
namespace {

using MustacheData = kainjow::mustache::data;

MustacheData mustacheData(const Json& json) {
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_number()) return json.dump();
    if (json.is_null()) return false;
    if (const auto* text = json.get_ptr<const std::string*>())
        return text->empty() ? MustacheData(false) : MustacheData(*text);
    MustacheData data(json.is_array() ? MustacheData::type::list : MustacheData::type::object);
    for (const auto& entry : json.items()) {
        const MustacheData value = mustacheData(entry.value());
        json.is_array() ? data.push_back(value) : data.set(entry.key(), value);
    }
    return data;
}

}  // namespace

Pages::Pages(const Grader& grader) : title(grader.lab().title()), player(grader.replayPage()) {
    files["theme.css"] = readFile(grader.paths().lab / "grader/tutor/player/theme.css");
    std::map<std::string, kainjow::mustache::mustache> templates;
    const fs::path folder = grader.paths().lab / "grader/course/pages/templates";
    const std::string head = decodeText(readFile(folder / "head.html")).text;
    for (const fs::path& path : listFolder(folder)) {
        // Mustache would parse a partial again each time that it is used.
        const std::string& text = files[path.filename()] =
            replaceAll(decodeText(readFile(path)).text, "{{>head}}\n", head);
        if (path.extension() != ".html") continue;
        auto& page = templates.emplace(path.filename(), text).first->second;
        if (!page.is_valid()) throw GraderError(path.string() + ": " + page.error_message());
        page.set_custom_escape(escapeHtml);
    }
    render = [templates](const std::string& name, const Json& values) mutable {
        return templates.at(name).render(mustacheData(values));
    };
}

std::string lineAnchor(const std::string& file, int line) {
    return file + "-" + std::to_string(line);
}

std::string pageLink(const std::string& folder, const std::string& id) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789-_.";
    std::string link = folder + "/";
    for (const char letter : fileNameFor(id)) {
        link += contains(plain, lowerCase({&letter, 1}))
                    ? std::string(1, letter)
                    : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return link + ".html";
}

}  // namespace nqlab
