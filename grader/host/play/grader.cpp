#include "host/play/grader.hpp"

#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/json/lab_json.hpp"
#include "core/json/score_json.hpp"
#include "core/judge/judge.hpp"
#include "core/source/encoding.hpp"

namespace nqlab {

Lab loadLab(const Home& home) {
    std::vector<std::string> folders;
    for (const fs::path& entry : listFolder(home.lab / "exercises")) {
        if (fs::is_directory(entry)) folders.push_back(entry.filename());
    }
    return readLab(folders, [&](const std::string& path) -> std::optional<std::string> {
        if (!fs::exists(home.lab / path)) return std::nullopt;
        return decodeText(readFile(home.lab / path)).text;
    });
}

Grader::Grader(const Home& home, CaseSet cases, Slips slips, Lab lab)
    : place(home),
      slips(slips),
      data(std::move(lab)),
      host(home, cases == CaseSet::withHidden ? data.hiddenSeed : std::nullopt) {}

Graded Grader::grade(const std::vector<UploadPart>& parts) const {
    Graded graded = receive(parts);
    if (graded.submission) judge(graded);
    findSlip(graded);
    return graded;
}

Graded Grader::receive(const std::vector<UploadPart>& parts) const {
    return nqlab::receive(data, host, [&] { return listUpload(parts); });
}

void Grader::judge(Graded& received) const {
    nqlab::judge(data, host, received);
}

void Grader::findSlip(Graded& judged) const {
    if (slips == Slips::seek) nqlab::findSlip(data, host, judged);
}

// A blank report holds the version, the titles and the points, and no hints.
std::string Grader::fingerprint() const {
    std::string inputs = toJson(blankReport(data)) + data.course + host.fingerprint() +
                         (slips == Slips::seek ? "slips" : "");
    for (const Exercise& exercise : data.exercises) inputs += join(exercise.calls, " ");
    return sha256(inputs);
}

ReplayPage Grader::replayPage() const {
    const fs::path folder = place.lab / "grader/pages/replay";
    std::string script = readFile(place.lab / "exercises/kit/show/board.js");
    for (const char* name : {"timeline.js", "tree.js", "code.js", "player.js"}) {
        script += readFile(folder / name);
    }
    return {data.title(), readFile(folder / "replay.html"),
            readFile(folder / "../theme.css") + readFile(folder / "replay.css"), script};
}

}  // namespace nqlab
