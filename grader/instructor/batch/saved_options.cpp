#include "instructor/batch/saved_options.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "host/upload/archive.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {
namespace {

// All the options go into this one file first. While it exists, it is the truth.
constexpr const char* journalName = ".options.tar";

std::string copyName(const std::string& option, std::size_t index) {
    return option + (index == 0 ? "" : "-" + std::to_string(index + 1)) + ".csv";
}

std::vector<fs::path> optionFilesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    if (fs::is_directory(folder)) files = listFolder(folder);
    std::erase_if(files, [](const fs::path& file) {
        return !isSavedOption(file.filename()) || !fs::exists(file);
    });
    return files;
}

}  // namespace

std::string readGivenFile(const fs::path& path) try {
    return readFile(path);
} catch (const GraderError& error) {
    throw UsageError(error.what());
}

SavedOptions::SavedOptions(const fs::path& out) : folder(stateFolderOf(out)) {
    if (!fs::exists(folder / journalName)) {
        for (const fs::path& file : optionFilesIn(folder))
            saved[file.filename()] = readGivenFile(file);
        return;
    }
    ArchiveReader journal(folder / journalName);
    while (const std::optional<ArchiveEntry> entry = journal.next())
        saved[entry->path] = journal.read(entry->size).value();
}

std::vector<SavedOptions::Table> SavedOptions::takeSaved(const std::string& name) {
    std::vector<Table> tables;
    while (const auto copy = saved.extract(copyName(name, tables.size()))) {
        const auto from = saved.extract(copy.key() + ".from");
        const std::string origin = from ? from.mapped() : "";
        const std::string title =
            origin.empty() ? (folder / copy.key()).string() : "the kept copy of " + origin;
        tables.push_back({{title, copy.mapped(), true}, origin});
    }
    return tables;
}

// It may be the only copy of an assistant's work.
void SavedOptions::setAside(const Table& table, bool hasNewVersion) {
    const std::string copy = "dropped/" + sha256(table.file.bytes).substr(0, 8) + ".csv";
    saved[copy] = table.file.bytes;
    if (hasNewVersion) return;
    concerns.addEach(Topic::droppedOverrides,
                     {(table.origin.empty() ? "those of the last run" : table.origin) +
                      " (a copy is " + (folder / copy).string() + ")"});
}

std::vector<TableFile> SavedOptions::files(const std::string& name,
                                           const std::vector<std::string>& given,
                                           const std::vector<std::string>& added) {
    std::vector<Table> fresh;
    for (const std::vector<std::string>* paths : {&given, &added}) {
        for (const std::string& path : *paths)
            fresh.push_back({{path, readGivenFile(path)}, fs::absolute(path).lexically_normal()});
    }
    std::vector<Table> tables;
    for (const Table& old : takeSaved(name)) {
        if (std::ranges::any_of(
                fresh, [&](const Table& each) { return each.file.bytes == old.file.bytes; }))
            continue;
        const bool hasNewVersion = std::ranges::count(fresh, old.origin, &Table::origin) > 0;
        if (given.empty() && !hasNewVersion) {
            tables.push_back(old);
        } else if (name == "overrides") {
            setAside(old, hasNewVersion);
        }
    }
    for (const auto& [file, origin] : tables) {
        tellInstructor("using the copy kept from the last run, " +
                       (origin.empty() ? file.name : "of " + origin));
        std::error_code gone;
        const std::string now = fs::is_regular_file(origin, gone) ? readFile(origin) : file.bytes;
        // A marking sheet that nqlab has written afresh has no changes to give.
        if (now != file.bytes && now != readIfThere(folder / "marking.csv"))
            concerns.addEach(Topic::changedTable, {origin});
    }
    tables.insert(tables.end(), fresh.begin(), fresh.end());
    std::vector<TableFile> found;
    for (const auto& [file, origin] : tables) {
        saved[copyName(name, found.size())] = file.bytes;
        saved[copyName(name, found.size()) + ".from"] = origin;
        found.push_back(file);
    }
    return found;
}

std::optional<TableFile> SavedOptions::file(const std::string& name, const std::string& given) {
    const std::vector<TableFile> found = files(name, std::vector(given.empty() ? 0 : 1, given));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string SavedOptions::word(const std::string& name, const std::string& given) {
    if (!given.empty()) saved[name] = given;
    return saved.contains(name) ? saved.at(name) : "";
}

void SavedOptions::keep() const {
    ArchiveWriter journal(journalName);
    for (const auto& [name, content] : saved) journal.add(name, content);
    writeFile(folder / journalName, journal.finish());
    for (const auto& [name, content] : saved) updateFile(folder / name, content);
    for (const fs::path& file : optionFilesIn(folder)) {
        if (!saved.contains(file.filename())) fs::remove(file);
    }
    fs::remove(folder / journalName);
}

}  // namespace nqlab
