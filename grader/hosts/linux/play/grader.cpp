#include "hosts/linux/play/grader.hpp"

#include "engine/base/release.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/lab_json.hpp"
#include "engine/json/score_json.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"

namespace nqlab {
namespace {

// A hash of what is graded: the release, the exercises with their points, and the code of the
// public tests and the board.
std::string versionOf(const Lab& lab, const fs::path& folder) {
    std::string inputs =
        releaseNumber + toJson(blankReport(lab)) + std::to_string(lab.slipCost.value_or(-1));
    std::vector<std::string> parts = {"student/grid", "exercises/kit"};
    for (const std::string& id : lab.exerciseIds()) parts.push_back("exercises/" + id);
    for (const std::string& part : parts) {
        for (const std::string& path : filesUnder(folder, part)) {
            if (isCodeName(path) && !isIgnored(path))
                inputs += replaceAll(readFile(folder / path), "\r", "");
        }
    }
    return sha256(inputs).substr(0, 8);
}

}  // namespace

Lab loadLab() {
    std::vector<std::string> folders;
    for (const fs::path& entry : listFolder(labPaths().lab / "exercises")) {
        if (fs::is_directory(entry)) folders.push_back(entry.filename());
    }
    Lab lab = readLab(folders, [&](const std::string& path) -> std::optional<std::string> {
        // Only its owner can read an installed reference/.
        const bool isThere = path.starts_with("reference/") ? canRead(labPaths().lab / path)
                                                            : fs::exists(labPaths().lab / path);
        if (!isThere) return std::nullopt;
        return decodeText(readFile(labPaths().lab / path)).text;
    });
    if (lab.version.empty()) lab.version = versionOf(lab, labPaths().lab);
    return lab;
}

Grader::Grader(CaseSet cases, SlipSearch slips, Lab lab, Workload workload)
    : slips(slips),
      data(cases == CaseSet::withHidden ? withCourseSeed(std::move(lab)) : std::move(lab)),
      host(data, cases == CaseSet::withHidden ? data.hiddenSeed : std::nullopt, workload) {}

GradedWork Grader::grade(const FileTree& files) const {
    GradedWork graded = receive(files);
    judge(graded);
    findSlip(graded);
    return graded;
}

bool Grader::searches(const Report& report) const {
    const bool mayEarn = data.slipCost && report.score() + *data.slipCost < report.maxScore();
    return slips == SlipSearch::on || (slips == SlipSearch::forCredit && mayEarn);
}

// A blank report holds the version, the titles and the points, and no hints.
std::string Grader::fingerprint() const {
    std::string inputs = toJson(blankReport(data)) + data.course + host.fingerprint();
    for (const Exercise& exercise : data.exercises) inputs += join(exercise.calls, " ");
    return sha256(inputs);
}

ReplayPage Grader::replayPage() const {
    const fs::path folder = labPaths().lab / "grader/tutor/player";
    std::string script = readFile(labPaths().lab / "exercises/kit/show/board.js");
    for (const fs::path& file : listFolder(folder)) {
        if (file.extension() == ".js") script += readFile(file);
    }
    return {data.title(), readFile(folder / "replay.html"),
            readFile(folder / "theme.css") + readFile(folder / "replay.css"), script};
}

}  // namespace nqlab
