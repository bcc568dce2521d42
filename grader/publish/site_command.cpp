#include <fmt/format.h>
#include <unistd.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/syntax/test_file.hpp"
#include "engine/upload/encoding.hpp"
#include "hosts/linux/system/terminal.hpp"
#include "publish/publish_commands.hpp"
#include "publish/shipment.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not on every system

namespace nqlab {
namespace {

// grader/site/build/places.ts reads this.
std::string factsForSite(const Lab& lab) {
    Json json = {{"title", lab.title()},
                 {"source", sourceName},
                 {"header", headerName},
                 {"givenHeaders", givenHeaders},
                 {"handsInHistory", lab.handsInHistory},
                 {"testFiles", Json::array()},
                 {"usualSize", usualBoard},
                 {"largestSize", largestBoard}};
    for (const Exercise& exercise : lab.exercises) {
        json["exercises"].push_back({{"id", exercise.id}, {"title", exercise.title}});
        if (exercise.hasTestFile) json["testFiles"].push_back(exercise.id);
    }
    return jsonText(json);
}

// Beside each test.cpp, the copy of it that grader/site/build/test_files.ts compiles.
void addLinkedCopies(Bundle& files, const Lab& lab) {
    for (const Exercise& exercise : lab.exercises) {
        if (!exercise.hasTestFile) continue;
        const std::string path = "exercises/" + exercise.id + "/test.cpp";
        files[".nqlab/" + path + ".linked"] =
            linkedCopyOf({path, decodeText(files.at(path)).text}, exercise.calls);
    }
}

// Is it named as the site's build names its assets, with a dash and twelve digits of a hash?
bool hasHashInName(const fs::path& asset) {
    constexpr std::size_t hashLength = 12;
    const std::string stem = asset.stem();
    return stem.size() > hashLength + 1 && stem[stem.size() - hashLength - 1] == '-';
}

// Also removes the assets of an earlier site that the new one does not have.
void moveSite(const fs::path& from, const fs::path& to) {
    fs::create_directories(to);
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    for (const fs::path& asset : listFolder(to / "assets")) {
        if (hasHashInName(asset) && !fs::exists(from / "assets" / asset.filename()))
            fs::remove(asset);
    }
}

void writeSite(const fs::path& folder) {
    const bool isEarlierSite =
        fs::exists(folder / "service-worker.js") && fs::exists(folder / "licences.txt");
    if (!isEarlierSite) requireFreeFolder(folder);
    const LabPaths& paths = labPaths();
    Shipment shipment = studentCopy();
    const Lab lab = loadLab();
    shipment.files["site.json"] = factsForSite(lab);
    addLinkedCopies(shipment.files, lab);
    const TemporaryFolder scratch;
    writeFolder(shipment.files, scratch.path() / "handout");

    const fs::path work = (paths.cache.empty() ? scratch.path() : paths.cache) / "site";
    tellUser("building the site; the first time takes some minutes");
    Command command{.arguments = {"/usr/bin/env", "bash", paths.lab / "grader/site/build.sh",
                                  scratch.path() / "handout", work, scratch.path() / "site"},
                    .timeout = std::chrono::hours(1)};
    for (char** variable = environ; *variable != nullptr; variable++)
        command.environment.emplace_back(*variable);
    const auto [status, output] = Process(command).finish();
    if (status != 0) {
        const std::size_t shown = std::min<std::size_t>(output.size(), 4000);
        throw GraderError("the site could not be built:\n" + output.substr(output.size() - shown));
    }
    moveSite(scratch.path() / "site", folder);
}

}  // namespace

int siteCommand(const std::string& folder, bool serve, int port) {
    writeSite(folder);
    print(printableInLog("Wrote the site to " + folder + ", and found no solution in it.\n"));
    if (!serve) {
        print("To see it, run this again with --serve.\n");
        return exit_status::done;
    }
    // Python's file server replaces this process. Emscripten, which the site needs, brings Python.
    print(fmt::format("Open http://localhost:{} in a browser. Ctrl-C stops the server.\n", port));
    execlp("python3", "python3", "-m", "http.server", "--bind", "127.0.0.1", "--directory",
           fs::absolute(folder).c_str(), std::to_string(port).c_str(), nullptr);
    throwSystemError("start python3, to serve the site");
}

}  // namespace nqlab
