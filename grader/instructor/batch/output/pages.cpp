#include "instructor/batch/output/pages.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"

namespace nqlab {

Pages::Pages(const Grader& grader) : lab(grader.lab()), player(grader.replayPage()) {
    for (const fs::path& file : listFolder(grader.paths().lab / "grader/instructor/batch/page"))
        parts[file.filename()] = readFile(file);
    parts["theme.css"] = readFile(grader.paths().lab / "grader/pages/theme.css");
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

std::string feedbackLink(const Student& student, const std::string& text) {
    return fmt::format("<a href=\"{}\">{}</a>", pageLink("feedback", student.id), escapeHtml(text));
}

std::string elementsOf(const char* tag, const std::vector<std::string>& texts) {
    std::string html;
    for (const std::string& text : texts)
        html += fmt::format("<{0}>{1}</{0}>", tag, escapeHtml(text));
    return html;
}

}  // namespace nqlab
