#include "course/store/migrations.hpp"

#include "course/store/corrections.hpp"
#include "course/store/state_folder.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

// A run that was killed while it saved its options left all of them in this archive.
constexpr const char* journalName = ".options.tar";

bool isWord(const std::string& name) {
    return isOneOf(name, {"column", "due", "zone", "commit", "timeline", "interviews"});
}

// The files of options in a folder, if there is one.
std::vector<fs::path> oldFilesIn(const fs::path& folder) {
    if (!fs::is_directory(folder)) return {};
    std::vector<fs::path> files = listFolder(folder);
    std::erase_if(files, [](const fs::path& file) {
        const std::string name = file.filename();
        return !fs::is_regular_file(file) || !(isWord(name) || contains(name, ".csv"));
    });
    return files;
}

// A report shows the work that was last graded, and the points that each exercise had. In the first
// release it was also the only record of which work an override was made for.
void readReport(const std::string& text, StudentTies& ties) try {
    const Json json = Json::parse(text);
    ties.lastGraded = textAt(json, "source_sha256");
    if (ties.lastGraded.empty())
        ties.lastGraded = sha256(textAt(json, "status") + "\n" + textAt(json, "message"));
    for (const Json& exercise : json.at("exercises")) {
        const std::string id = exercise.at("id");
        const Json& score = exercise.at("score");
        if (exercise.contains("override") && !score.is_null())
            ties.madeFor.try_emplace(tieKey({.item = id, .points = score.get<double>()}),
                                     ties.lastGraded);
        for (const auto& [key, work] : ties.madeFor) {
            if (key.starts_with(id + " ")) ties.outOf.try_emplace(key, exercise.at("max_score"));
        }
    }
} catch (const Json::exception&) {  // their overrides are then listed as made for other work
    ties.lastGraded = "unknown";
}

}  // namespace

// Earlier releases counted a header whenever it differed from the lab's.
std::string formerHashOf(const Submission& submission) {
    std::string all;
    for (const TextFile& file : filesOf(submission)) all += file.bytes;
    return sha256(all);
}

// Earlier releases hashed the refusal's message, which may since have gained a sentence; or else
// every file of the upload, to which feedback may since have been added.
std::vector<std::string> formerHashesOfRefusal(const FileListing& upload, const Report& report) {
    const std::string status = statusId(report.status) + "\n";
    const std::string text = status + report.message();
    std::vector<std::string> hashes = {sha256(text)};
    for (std::size_t end = 1; end < text.size(); end++) {
        if (isOneOf(text.substr(end - 1, 2), {". ", ".\n"}))
            hashes.push_back(sha256(text.substr(0, end)));
    }
    std::vector<std::string> withoutFeedback = upload.others;
    std::erase(withoutFeedback, feedbackFile);
    for (const auto& others : {upload.others, withoutFeedback}) {
        std::string content = status + join(upload.oversized, "\n") + "\n" + join(others, "\n");
        for (const TextFile& file : upload.texts) content += "\n" + sha256(file.bytes);
        hashes.push_back(sha256(content));
    }
    return hashes;
}

void readOldOptions(SavedState& state) {
    const fs::path folder = state.out / stateFolder;
    for (const fs::path& file : oldFilesIn(folder / "dropped")) {
        if (file.extension() == ".csv") state.replaced[file.filename()] = readGivenFile(file);
    }
    std::map<std::string, std::string> files;
    if (fs::exists(folder / journalName)) {
        ArchiveReader journal(folder / journalName);
        while (const auto entry = journal.next())
            files[entry->path] = journal.read(entry->size).value();
    } else {
        for (const fs::path& file : oldFilesIn(folder))
            files[file.filename()] = readGivenFile(file);
    }
    for (const auto& [name, bytes] : files) {
        if (isWord(name)) state.words[name] = bytes;
        if (!name.ends_with(".csv")) continue;
        const std::string option = name.substr(0, name.find_first_of("-./"));
        const std::string original = files[name + ".from"];
        const SavedTable table{bytes, original, textHash(bytes)};
        if (isOneOf(option, {"roster", "groups", "extensions"})) state.tables[option] = table;
        if (option == "dropped") state.replaced[fs::path(name).filename()] = bytes;
        if (option != "overrides") continue;
        const std::string copy = freeNameFor(original.empty() ? name : original, state);
        state.corrections[copy] = table;
        state.changed.insert(copy);
    }
}

// A line has a student, an item, the points or a comment's hash, and then the work; or "out of" and
// the item's points. The last line is "end".
Ties readOldTies(const fs::path& out) {
    const std::string text = readIfThere(out / stateFolder / "override-ties").value_or("end\n");
    const bool isDamaged = !text.ends_with("end\n");
    Ties ties;
    for (const std::string& line : splitLines(isDamaged ? "" : text)) {
        const std::vector<std::string> cells = split(line, '\t');
        if (cells.size() < 4) continue;
        const std::string key = cells[1] + " " + cells[2];
        if (cells.size() == 4) ties[cells[0]].madeFor[key] = cells[3];
        if (cells.size() == 5) ties[cells[0]].outOf[key] = parseInt(cells[4]).value_or(0);
    }
    if (!fs::is_directory(out / "students")) return ties;
    for (const fs::path& file : listFolder(out / "students")) {
        if (file.extension() != ".json") continue;
        readReport(readFile(file), ties[file.stem()]);
        if (isDamaged) ties[file.stem()].lastGraded = "unknown";
    }
    return ties;
}

void removeOldState(const fs::path& out) {
    const fs::path folder = out / stateFolder;
    for (const fs::path& each : {folder, folder / "dropped"}) {
        for (const fs::path& file : oldFilesIn(each)) fs::remove(file);
    }
    std::error_code notEmpty;
    for (const char* name : {journalName, "override-ties", "dropped"})
        fs::remove(folder / name, notEmpty);
}

}  // namespace nqlab
