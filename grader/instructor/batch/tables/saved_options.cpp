#include "instructor/batch/tables/saved_options.hpp"

#include "core/base/errors.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {
namespace {

fs::path originFile(const fs::path& copy) {
    return copy.string() + ".from";
}

}  // namespace

CsvTable InputFile::read(const HeaderTest& isHeader, const std::string& needs) const {
    CsvTable table = readCsv(path, isHeader, needs);
    if (!origin.empty()) table.file = "the kept copy of " + origin;
    return table;
}

void InputFile::reportUnknownId(const std::string& place, const std::string& id,
                                std::vector<std::string>& unused) const {
    const std::string problem = place + ": no student has the id \"" + id + "\"";
    if (!wasKept) throw UsageError(problem);
    unused.push_back(problem);
}

SavedOptions::SavedOptions(const fs::path& out) : folder(stateFolderOf(out)) {}

fs::path SavedOptions::copyOf(const std::string& name, std::size_t index) const {
    return folder / (name + (index == 0 ? "" : "-" + std::to_string(index + 1)) + ".csv");
}

std::vector<InputFile> SavedOptions::files(const std::string& name,
                                           const std::vector<std::string>& given) {
    std::vector<InputFile> found;
    found.reserve(given.size());
    for (const std::string& path : given) found.push_back({path});
    if (!given.empty()) givenFiles[name] = given;
    while (given.empty() && fs::exists(copyOf(name, found.size()))) {
        const fs::path copy = copyOf(name, found.size());
        const std::string origin = fs::exists(originFile(copy)) ? readFile(originFile(copy)) : "";
        found.push_back({copy, true, origin});
        tellInstructor("using the copy kept from the last run, " + copy.string());
        std::error_code gone;
        if (fs::is_regular_file(origin, gone) && readFile(origin) != readFile(copy))
            changedSince.push_back(origin);
    }
    return found;
}

std::optional<InputFile> SavedOptions::file(const std::string& name, const std::string& given) {
    const std::vector<InputFile> found = files(name, std::vector(given.empty() ? 0 : 1, given));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string SavedOptions::word(const std::string& name, const std::string& given) {
    if (!given.empty()) return givenWords[name] = given;
    return fs::exists(folder / name) ? readFile(folder / name) : "";
}

void SavedOptions::keep() const {
    for (const auto& [name, text] : givenWords) updateFile(folder / name, text);
    for (const auto& [name, paths] : givenFiles) {
        // All are read first, since some may be these very copies.
        std::vector<std::string> contents;
        for (const std::string& path : paths) contents.push_back(readFile(path));
        for (std::size_t i = 0; i < paths.size(); i++) {
            updateFile(copyOf(name, i), contents[i]);
            updateFile(originFile(copyOf(name, i)),
                       fs::absolute(paths[i]).lexically_normal().string());
        }
        for (std::size_t i = paths.size(); fs::remove(copyOf(name, i)); i++)
            fs::remove(originFile(copyOf(name, i)));
    }
}

}  // namespace nqlab
