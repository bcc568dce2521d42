#include <fmt/format.h>

#include <cstdio>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/json/data_file.hpp"
#include "host/system/terminal.hpp"
#include "instructor/commands.hpp"
#include "instructor/publish/student_copy.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not on every system

namespace nqlab {
namespace {

// grader/web/build/places.ts reads this.
std::string factsForSite(const Lab& lab) {
    const PuzzleNames& names = labNames();
    Json json = {{"title", lab.title()},
                 {"className", names.className},
                 {"source", names.source},
                 {"header", names.header},
                 {"givenHeaders", names.givenHeaders},
                 {"usualSize", names.usualSize},
                 {"largestSize", names.largestSize}};
    for (const ExerciseResult& exercise : blankReport(lab).exercises) {
        Json tests = Json::array();
        for (const TestResult& test : exercise.tests) tests.push_back(test.name);
        json["exercises"].push_back({{"id", exercise.id},
                                     {"title", exercise.title},
                                     {"points", exercise.maxScore()},
                                     {"tests", tests}});
    }
    return jsonText(json);
}

// A folder that holds an earlier site may be written again.
void requireRoomForSite(const fs::path& folder) {
    if (!fs::exists(folder / "service-worker.js") || !fs::exists(folder / "licences.txt"))
        requireFreeFolder(folder);
}

void moveSite(const fs::path& from, const fs::path& to) {
    fs::create_directories(to);
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    for (const fs::path& asset : listFolder(to / "assets")) {
        const bool isOurs =
            asset.stem().string().size() > 13 && asset.stem().string().rbegin()[12] == '-';
        if (isOurs && !fs::exists(from / "assets" / asset.filename())) fs::remove(asset);
    }
}

}  // namespace

int siteCommand(const LabPaths& paths, const std::string& folder) {
    requireRoomForSite(folder);
    Shipment shipment = studentCopy(paths);
    shipment.files["site.json"] = factsForSite(loadLab(paths));
    const TemporaryFolder scratch;
    writeFolder(shipment.files, scratch.path() / "handout");

    const fs::path work = (paths.cache.empty() ? scratch.path() : paths.cache) / "site";
    std::fputs("nqlab: building the site; the first time takes some minutes\n", stderr);
    Command command{.arguments = {"/usr/bin/env", "bash", paths.lab / "grader/web/build.sh",
                                  scratch.path() / "handout", work, scratch.path() / "site"},
                    .timeout = std::chrono::hours(1)};
    for (char** variable = environ; *variable != nullptr; variable++)
        command.environment.emplace_back(*variable);
    const ProcessResult outcome = runCommand(command);
    if (outcome.status != 0) {
        constexpr std::size_t lastPart = 4000;
        throw GraderError("the site could not be built:\n" +
                          outcome.output.substr(outcome.output.size() -
                                                std::min(outcome.output.size(), lastPart)));
    }
    moveSite(scratch.path() / "site", folder);
    print(printableInLog(fmt::format(
        "Wrote the site to {}, and found no solution in it. To see it at http://localhost:8000:\n"
        "  python3 -m http.server --bind 127.0.0.1 --directory {}\n",
        folder, shellWord(folder))));
    return exit_status::done;
}

}  // namespace nqlab
