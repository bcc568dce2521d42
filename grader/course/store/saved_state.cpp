#include "course/store/saved_state.hpp"

#include "course/store/old_state.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/upload/encoding.hpp"

namespace nqlab {
namespace {

constexpr const char* optionsSchema = "nqlab/options/1";

fs::path tiesFileOf(const fs::path& out) {
    return correctionsFolderOf(out) / "ties.json";
}

// A spreadsheet's lock file, and what macOS keeps beside a file, are not tables.
std::map<std::string, SavedTable> tablesIn(const fs::path& folder) {
    std::map<std::string, SavedTable> tables;
    if (!fs::is_directory(folder)) return tables;
    for (const fs::path& file : listFolder(folder)) {
        const std::string name = file.filename();
        if (lowerCase(name).ends_with(".csv") && !name.starts_with(".") &&
            !name.starts_with("~$") && fs::exists(file))
            tables[name] = {readGivenFile(file)};
    }
    return tables;
}

// An original may have been moved together with the results folder.
void readOriginal(const Json& entry, const Json& options, const fs::path& out, SavedTable& table) {
    const fs::path was = entry.at("original").get<std::string>();
    const fs::path relative = was.lexically_relative(options.at("folder").get<std::string>());
    const fs::path moved = (fs::absolute(out) / relative).lexically_normal();
    std::error_code unreachable;
    table.original = fs::is_regular_file(moved, unreachable) ? moved : was;
    table.hash = entry.at("sha256");
}

Json originalJson(const SavedTable& table) {
    return {{"original", table.original.string()}, {"sha256", table.hash}};
}

SavedState readOptions(const fs::path& out) try {
    const Json options = Json::parse(decodeText(readGivenFile(optionsFileOf(out))).text);
    if (options.at("schema") != optionsSchema)
        throw UsageError(out.string() + " was written by a later version of nqlab");
    SavedState state{.corrections = tablesIn(correctionsFolderOf(out))};
    options.at("options").get_to(state.words);
    for (const auto& table : options.at("tables").items()) {
        state.tables[table.key()] = {table.value().at("text")};
        readOriginal(table.value(), options, out, state.tables[table.key()]);
    }
    for (const auto& file : options.at("unwritten").items()) {
        state.changed.insert(file.key());
        state.corrections.erase(file.key());
        if (!file.value().is_null()) state.corrections[file.key()] = {file.value()};
    }
    for (const auto& file : options.at("corrections").items()) {
        const bool isThere = state.corrections.contains(file.key());
        for (auto& [name, table] : state.corrections) {
            const bool wasRenamed = !isThere && !options.at("corrections").contains(name) &&
                                    file.value().at("sha256") == textHash(table.bytes);
            if (name == file.key() || wasRenamed) readOriginal(file.value(), options, out, table);
        }
    }
    return state;
} catch (const Json::exception&) {
    throw UsageError(optionsFileOf(out).string() +
                     " is damaged, or is not a batch's. Move it away, and give the options again; "
                     "the corrections stay");
}

// `unwritten` has the text of each file that corrections/ is about to get, and null for each that
// it is about to lose.
void writeOptions(const fs::path& out, const SavedState& state, const Json& unwritten) {
    Json options = {
        {"schema", optionsSchema},  {"options", state.words},
        {"tables", Json::object()}, {"corrections", Json::object()},
        {"unwritten", unwritten},   {"folder", fs::absolute(out).lexically_normal().string()}};
    for (const auto& [option, table] : state.tables) {
        options["tables"][option] = originalJson(table);
        options["tables"][option]["text"] = decodeText(table.bytes).text;
    }
    for (const auto& [name, table] : state.corrections)
        options["corrections"][name] = originalJson(table);
    updateFile(optionsFileOf(out), jsonText(options));
}

}  // namespace

fs::path optionsFileOf(const fs::path& out) {
    return out / "options.json";
}

fs::path correctionsFolderOf(const fs::path& out) {
    return out / "corrections";
}

fs::path replacedFolderOf(const fs::path& out) {
    return correctionsFolderOf(out) / "replaced";
}

SavedState readState(const fs::path& out) {
    const bool hasOptions = fs::exists(optionsFileOf(out));
    const std::optional<std::string> ties = readIfThere(tiesFileOf(out));
    if (!hasOptions && !ties && fs::exists(correctionsFolderOf(out)) &&
        !fs::is_empty(correctionsFolderOf(out))) {
        throw UsageError(
            correctionsFolderOf(out).string() +
            " is not from an earlier batch, which keeps its own files there; rename it");
    }
    SavedState state = hasOptions ? readOptions(out) : readOldOptions(out);
    if (!hasOptions) state.corrections.merge(tablesIn(correctionsFolderOf(out)));
    state.ties = ties ? tiesFromJson(tiesFileOf(out), *ties) : readOldTies(out);
    return state;
}

void writeState(const fs::path& out, const SavedState& state) {
    const fs::path folder = correctionsFolderOf(out);
    writeTies(out, state.ties);
    for (const auto& [name, bytes] : state.replaced)
        updateFile(replacedFolderOf(out) / name, bytes);

    Json unwritten = Json::object();
    for (const std::string& name : state.changed) {
        unwritten[name] = state.corrections.contains(name)
                              ? Json(decodeText(state.corrections.at(name).bytes).text)
                              : Json();
    }
    // This one write decides, and the next run can finish the rest from it.
    writeOptions(out, state, unwritten);
    for (const std::string& name : state.changed) {
        if (state.corrections.contains(name)) {
            updateFile(folder / name, state.corrections.at(name).bytes);
        } else {
            fs::remove(folder / name);
        }
    }
    writeOptions(out, state, Json::object());
    removeOldState(out);
}

void writeTies(const fs::path& out, const OverrideTies& ties) {
    updateFile(tiesFileOf(out), toJson(ties));
}

std::string readGivenFile(const fs::path& path) try {
    return readFile(path);
} catch (const GraderError& error) {
    throw UsageError(error.what());
}

SavedTable givenTable(const std::string& path) {
    const std::string bytes = readGivenFile(path);
    return {bytes, fs::absolute(path).lexically_normal(), textHash(bytes), path};
}

std::string textHash(const std::string& bytes) {
    return sha256(decodeText(bytes).text);
}

}  // namespace nqlab
