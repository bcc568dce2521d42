#include "instructor/batch/choices.hpp"

#include "core/base/errors.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {

void InputFile::noteStranger(const std::string& place, const std::string& id,
                             std::vector<std::string>& unused) const {
    const std::string problem = place + ": no student has the id \"" + id + "\"";
    if (!wasKept) throw UsageError(problem);
    unused.push_back(problem);
}

Choices::Choices(const fs::path& out) : folder(stateFolderOf(out)) {}

fs::path Choices::copyOf(const std::string& name, std::size_t index) const {
    return folder / (name + (index == 0 ? "" : "-" + std::to_string(index + 1)) + ".csv");
}

std::vector<InputFile> Choices::files(const std::string& name,
                                      const std::vector<std::string>& given) {
    std::vector<InputFile> found;
    found.reserve(given.size());
    for (const std::string& path : given) found.push_back({path});
    if (!given.empty()) givenFiles[name] = given;
    while (given.empty() && fs::exists(copyOf(name, found.size()))) {
        found.push_back({copyOf(name, found.size()), true});
        tellInstructor("using the copy kept from the last run, " + found.back().path.string());
    }
    return found;
}

std::optional<InputFile> Choices::file(const std::string& name, const std::string& given) {
    const std::vector<InputFile> found = files(name, std::vector(given.empty() ? 0 : 1, given));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string Choices::word(const std::string& name, const std::string& given) {
    if (!given.empty()) return givenWords[name] = given;
    return fs::exists(folder / name) ? readFile(folder / name) : "";
}

void Choices::keep() const {
    for (const auto& [name, text] : givenWords) updateFile(folder / name, text);
    for (const auto& [name, paths] : givenFiles) {
        // All are read first, since some may be these very copies.
        std::vector<std::string> contents;
        for (const std::string& path : paths) contents.push_back(readFile(path));
        std::size_t index = 0;
        for (const std::string& content : contents) updateFile(copyOf(name, index++), content);
        while (fs::remove(copyOf(name, index))) index++;
    }
}

}  // namespace nqlab
