#include "course/store/saved_state.hpp"

#include "course/store/migrations.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/upload/encoding.hpp"

namespace nqlab {
namespace {

constexpr const char* optionsSchema = "nqlab/options/1";

// A spreadsheet's lock file, and what macOS keeps beside a file, are not tables.
SavedTables tablesIn(const fs::path& folder) {
    SavedTables tables;
    if (!fs::is_directory(folder)) return tables;
    for (const fs::path& file : listFolder(folder)) {
        const std::string name = file.filename();
        if (lowerCase(name).ends_with(".csv") && !name.starts_with(".") &&
            !name.starts_with("~$") && fs::exists(file))
            tables[name] = {readGivenFile(file)};
    }
    return tables;
}

Json originalJson(const SavedTable& table) {
    return {{"original", table.original.string()}, {"sha256", table.hash}};
}

void readOptions(SavedState& state) try {
    const Json options = Json::parse(decodeText(readGivenFile(state.out / optionsFile)).text);
    if (options.at("schema") != optionsSchema)
        throw UsageError(state.out.string() + " was written by a later version of nqlab");
    // An original may have been moved together with the results folder.
    const auto withOriginal = [&](const std::string& bytes, const Json& entry) {
        const fs::path was = entry.at("original");
        const fs::path moved =
            (fs::absolute(state.out) / was.lexically_relative(options.at("folder")))
                .lexically_normal();
        std::error_code unreachable;
        return SavedTable{bytes, fs::is_regular_file(moved, unreachable) ? moved : was,
                          entry.at("sha256")};
    };
    options.at("options").get_to(state.words);
    for (const auto& [option, entry] : options.at("tables").items())
        state.tables[option] = withOriginal(entry.at("text"), entry);
    state.corrections = tablesIn(state.correctionsFolder);
    for (const auto& [name, text] : options.at("unwritten").items()) {
        state.changed.insert(name);
        state.corrections.erase(name);
        if (!text.is_null()) state.corrections[name] = {text};
    }
    const Json& listed = options.at("corrections");
    for (const auto& [listedName, entry] : listed.items()) {
        for (auto& [name, table] : state.corrections) {
            const bool wasRenamed = !state.corrections.contains(listedName) &&
                                    !listed.contains(name) &&
                                    entry.at("sha256") == textHash(table.bytes);
            if (name == listedName || wasRenamed) table = withOriginal(table.bytes, entry);
        }
    }
} catch (const Json::exception&) {
    throw UsageError((state.out / optionsFile).string() +
                     " is damaged, or is not a batch's. Move it away, and give the options again; "
                     "the corrections stay");
}

}  // namespace

SavedState readState(const fs::path& out) {
    SavedState state{out};
    const fs::path& folder = state.correctionsFolder;
    const std::optional<std::string> ties = readIfThere(state.tiesFile);
    if (fs::exists(out / optionsFile)) {
        readOptions(state);
    } else if (ties || !fs::exists(folder) || fs::is_empty(folder)) {
        readOldOptions(state);
        state.corrections.merge(tablesIn(folder));
    } else {
        throw UsageError(
            folder.string() +
            " is not from an earlier batch, which keeps its own files there; rename it");
    }
    state.ties = ties ? tiesFromJson(state.tiesFile, *ties) : readOldTies(out);
    return state;
}

void writeState(const SavedState& state) {
    const fs::path& folder = state.correctionsFolder;
    updateFile(state.tiesFile, toJson(state.ties));
    for (const auto& [name, bytes] : state.replaced) updateFile(folder / "replaced" / name, bytes);

    const Json empty = Json::object();
    Json options = {
        {"schema", optionsSchema}, {"options", state.words},
        {"tables", empty},         {"corrections", empty},
        {"unwritten", empty},      {"folder", fs::absolute(state.out).lexically_normal()}};
    for (const auto& [option, table] : state.tables) {
        options["tables"][option] = originalJson(table);
        options["tables"][option]["text"] = decodeText(table.bytes).text;
    }
    // "unwritten" has the text of each file that corrections/ is about to get, and null for each
    // that it is about to lose. So this one write decides, and the next run can finish the rest.
    for (const std::string& name : state.changed) options["unwritten"][name] = nullptr;
    for (const auto& [name, table] : state.corrections) {
        options["corrections"][name] = originalJson(table);
        if (state.changed.contains(name)) options["unwritten"][name] = decodeText(table.bytes).text;
    }
    updateFile(state.out / optionsFile, jsonText(options));

    for (const std::string& name : state.changed) {
        if (state.corrections.contains(name)) {
            updateFile(folder / name, state.corrections.at(name).bytes);
        } else {
            fs::remove(folder / name);
        }
    }
    options["unwritten"] = empty;
    updateFile(state.out / optionsFile, jsonText(options));
    removeOldState(state.out);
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
