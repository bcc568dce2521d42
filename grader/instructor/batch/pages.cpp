#include "instructor/batch/pages.hpp"

#include <fmt/format.h>

#include "core/base/sha256.hpp"
#include "core/base/text.hpp"

namespace nqlab {

Pages::Pages(const Home& home, const std::string& labTitle) : title(escapeHtml(labTitle)) {
    const fs::path folder = home.lab / "grader/instructor/batch/page";
    style = readFile(home.lab / "grader/pages/theme.css") + readFile(folder / "marks.css");
    feedbackTemplate = readFile(folder / "feedback.html");
    classTemplate = readFile(folder / "class.html");
    sortScript = readFile(folder / "sort.js");
}

std::string fileNameFor(const std::string& id) {
    std::string name = replaceAll(shorten(printableLine(id), 60), "/", "_");
    if (name.empty() || name.starts_with(".")) name.insert(0, "_");
    return name == id ? name : name + "-" + sha256(id).substr(0, 8);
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

std::string displayName(const Student& student) {
    return printableLine(student.name.empty() ? student.id
                                              : student.name + " (" + student.id + ")");
}

}  // namespace nqlab
