#include "instructor/batch/work/cached_grader.hpp"

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/json/score_json.hpp"

namespace nqlab {

// One stored result: a line, and then some text. While it lives, other threads wait for that
// result.
class CachedGrader::Slot {
public:
    Slot(const CachedGrader& cachedGrader, const std::string& subject)
        : file(cachedGrader.folder / sha256(subject)),
          turn(turnAt(cachedGrader, file.filename())),
          lock(turn.mutex) {}

    // An entry is one line, a text, and then the length of those two, which shows whether the file
    // is whole. Returns the line and the text, or nothing if the entry is missing or damaged.
    [[nodiscard]] std::optional<std::pair<std::string, std::string>> read() const {
        const std::string stored = fs::exists(file) ? readFile(file) : "";
        const std::size_t first = stored.find('\n');
        const std::size_t last = stored.rfind('\n');
        if (first == last || stored.substr(last + 1) != std::to_string(last)) return std::nullopt;
        return std::pair(stored.substr(0, first), stored.substr(first + 1, last - first - 1));
    }

    void write(const std::string& line, const std::string& text) {
        const std::string content = line + "\n" + text;
        updateFile(file, content + "\n" + std::to_string(content.size()));
        turn.isNew = true;
    }

    [[nodiscard]] bool isNew() const { return turn.isNew; }

    [[nodiscard]] VersionScore score(const std::function<VersionScore()>& find) {
        const auto stored = read();
        if (stored && parseInt(stored->first)) return {parseInt(stored->first), stored->second};
        VersionScore found = find();
        if (found.earned) write(std::to_string(*found.earned), found.source);
        return found;
    }

private:
    static Turn& turnAt(const CachedGrader& cachedGrader, const std::string& name) {
        const std::lock_guard<std::mutex> guard(cachedGrader.mutex);
        return cachedGrader.turns[name];
    }

    fs::path file;
    Turn& turn;
    std::lock_guard<std::mutex> lock;
};

namespace {

// Results are shared between students, and source_sha256 does not tell where one file ends.
std::string identityOf(const Submission& work) {
    std::string identity = sha256(work.source) + (work.header ? sha256(*work.header) : "-");
    for (const ExtraFile& file : work.extraFiles)
        identity += sha256(file.name) + sha256(file.text) + (file.isCompanion ? "+" : "-");
    return identity;
}

VersionScore versionScoreOf(const Report& report) {
    return {report.hasScore() ? std::optional(report.earned()) : std::nullopt,
            reportedWork(report)};
}

}  // namespace

CachedGrader::CachedGrader(const Grader& grader, const fs::path& folder)
    : grader(grader), folder(folder / grader.fingerprint().substr(0, 16)) {
    fs::create_directories(this->folder);
    for (const fs::path& entry : listFolder(folder)) {
        if (entry != this->folder) fs::remove_all(entry);
    }
}

// The key has the cost of a slip in it, since that changes what a version earns.
CachedGrader::Slot CachedGrader::scoreSlot(const std::string& subject) const {
    return {*this, "score " + std::to_string(grader.lab().slipCost.value_or(-1)) + " " + subject};
}

GradedUpload CachedGrader::refused(const Refusal& reason) const {
    Report report = blankReport(grader.lab());
    report.refuse(reason);
    return {.grade = {report}, .work = workOf({}, report), .isNew = !report.hasScore()};
}

GradedUpload CachedGrader::judge(const FileTree& files) const {
    GradedWork graded = grader.receive(files);
    GradedUpload judged{{graded.report},
                        graded.submission,
                        "",
                        workOf(files, graded.report),
                        !graded.report.hasScore()};
    if (!graded.submission) return judged;

    const std::string identity = identityOf(*graded.submission);
    Slot slot(*this, "report " + identity + "\n" + join(graded.report.notes, "\n"));
    judged.isNew = slot.isNew();
    try {
        if (const auto stored = slot.read()) {
            judged.grade.report = reportFromJson(stored->second);
            judged.grade.report.slipCost = grader.lab().slipCost;
            judged.replay = stored->first;
            return judged;
        }
    } catch (const GraderError&) {  // damaged, so it is graded again
    }
    grader.judge(graded);
    grader.findSlip(graded);
    judged.grade.report = graded.report;
    judged.isNew = true;
    if (!judged.grade.report.hasScore()) return judged;
    static_cast<void>(
        scoreSlot(identity).score([&] { return versionScoreOf(judged.grade.report); }));
    try {
        if (graded.build) judged.replay = replayData(runToReplay(graded), *graded.submission);
        slot.write(judged.replay, toJson(judged.grade.report, Reader::instructor));
    } catch (const GraderError&) {  // the score stands, and the next run tries the replay again
    }
    return judged;
}

bool CachedGrader::isNewFor(const std::string& student, const GradedUpload& judged) const {
    Slot slot(*this, "student " + student);
    const auto last = slot.read();
    slot.write(judged.work.reported, "");
    return judged.isNew || !last || last->first != judged.work.reported;
}

VersionScore CachedGrader::scoreVersion(const FileTree& files) const {
    GradedWork graded = grader.receive(files);
    if (!graded.submission) return versionScoreOf(graded.report);
    return scoreSlot(identityOf(*graded.submission)).score([&] {
        grader.judge(graded);
        if (grader.lab().slipCost) grader.findSlip(graded);
        return versionScoreOf(graded.report);
    });
}

VersionScore CachedGrader::scoreVersion(const std::string& key, const FileTree& files) const {
    return scoreSlot("files " + key).score([&] { return scoreVersion(files); });
}

}  // namespace nqlab
