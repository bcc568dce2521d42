#include "course/store/old_state.hpp"

#include "course/store/corrections.hpp"
#include "course/store/state_folder.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/json/score_json.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

// A run that was killed while it saved its options left all of them in this archive.
constexpr const char* journalName = ".options.tar";

bool isWord(const std::string& name) {
    return isOneOf(name, {"column", "due", "zone", "commit", "timeline", "interviews"});
}

// By their paths in .nqlab/.
std::map<std::string, std::string> oldFilesIn(const fs::path& out) {
    const fs::path state = stateFolderOf(out);
    std::map<std::string, std::string> files;
    for (const std::string folder : {"", "dropped/"}) {
        if (!fs::is_directory(state / folder)) continue;
        for (const fs::path& file : listFolder(state / folder)) {
            const std::string name = file.filename();
            if (fs::is_regular_file(file) && (isWord(name) || contains(name, ".csv")))
                files[folder + name] = readGivenFile(file);
        }
    }
    return files;
}

// A report shows the work that was last graded, and the points that each exercise had. In the first
// release it was also the only record of which work an override was made for.
void readReport(const std::string& text, OverrideTies::Ties& ties) try {
    ties.lastGraded = formerHashOf(reportFromJson(text));
    const Json json = Json::parse(text);
    for (const Json& exercise : json.at("exercises")) {
        const std::string id = exercise.at("id");
        if (exercise.contains("override") && !exercise.at("score").is_null())
            ties.madeFor.try_emplace(
                tieKey({.item = id, .points = exercise.at("score").get<double>()}),
                ties.lastGraded);
        for (const auto& [key, work] : ties.madeFor) {
            if (key.starts_with(id + " "))
                ties.outOf.try_emplace(key, exercise.at("max_score").get<int>());
        }
    }
} catch (const std::exception&) {  // a GraderError, or the JSON library's
    ties.lastGraded = "unknown";
}

}  // namespace

SavedState readOldOptions(const fs::path& out) {
    std::map<std::string, std::string> files = oldFilesIn(out);
    if (fs::exists(stateFolderOf(out) / journalName)) {
        std::erase_if(files, [](const auto& file) { return !file.first.starts_with("dropped/"); });
        ArchiveReader journal(stateFolderOf(out) / journalName);
        while (const std::optional<ArchiveEntry> entry = journal.next())
            files[entry->path] = journal.read(entry->size).value();
    }
    SavedState state;
    for (const auto& [name, bytes] : files) {
        const std::string option = name.substr(0, name.find_first_of("-./"));
        const SavedTable table{
            bytes, files.contains(name + ".from") ? files.at(name + ".from") : "", textHash(bytes)};
        if (isWord(name)) state.words[name] = bytes;
        if (!name.ends_with(".csv")) continue;
        if (isOneOf(option, {"roster", "groups", "extensions"})) state.tables[option] = table;
        if (option == "dropped") state.replaced[fs::path(name).filename()] = bytes;
        if (option == "overrides")
            state.corrections[freeNameFor(table.original.empty() ? fs::path(name) : table.original,
                                          state)] = table;
    }
    for (const auto& [name, table] : state.corrections) state.changed.insert(name);
    return state;
}

// A line has a student, an item, the points or a comment's hash, and then the work; or "out of" and
// the item's points. The last line is "end".
OverrideTies readOldTies(const fs::path& out) {
    const std::optional<std::string> text = readIfThere(stateFolderOf(out) / "override-ties");
    const bool isDamaged = text && !text->ends_with("end\n");
    OverrideTies ties;
    for (const std::string& line : splitLines(isDamaged ? "" : text.value_or(""))) {
        const std::vector<std::string> cells = split(line, '\t');
        if (cells.size() < 4) continue;
        const std::string key = cells[1] + " " + cells[2];
        if (cells.size() == 4) ties.students[cells[0]].madeFor[key] = cells[3];
        if (cells.size() == 5) ties.students[cells[0]].outOf[key] = parseInt(cells[4]).value_or(0);
    }
    if (!fs::is_directory(out / "students")) return ties;
    for (const fs::path& file : listFolder(out / "students")) {
        if (file.extension() != ".json") continue;
        readReport(readFile(file), ties.students[file.stem()]);
        if (isDamaged) ties.students[file.stem()].lastGraded = "unknown";
    }
    return ties;
}

void removeOldState(const fs::path& out) {
    for (const auto& [name, bytes] : oldFilesIn(out)) fs::remove(stateFolderOf(out) / name);
    std::error_code notEmpty;
    for (const char* name : {journalName, "override-ties", "dropped"})
        fs::remove(stateFolderOf(out) / name, notEmpty);
}

}  // namespace nqlab
