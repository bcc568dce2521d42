#include "course/store/cached_grader.hpp"

#include <utility>

#include "course/sheets/interview.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/score_json.hpp"
#include "engine/score/next_step.hpp"
#include "tutor/quiz/quiz_json.hpp"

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
        const std::string stored = readIfThere(file).value_or("");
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

    [[nodiscard]] std::optional<Judged> readJudged() const try {
        const auto stored = read();
        if (!stored) return std::nullopt;
        return Judged{
            .report = reportFromJson(stored->second), .replay = stored->first, .isNew = turn.isNew};
    } catch (const GraderError&) {
        return std::nullopt;
    }

    // Stores the report with its replay, which is made if it is not given.
    Judged writeJudged(const GradedWork& graded, Debugger& debugger,
                       const std::string& replay = "") {
        Judged judged{.report = graded.report, .replay = replay, .isNew = true};
        if (!graded.report.hasScore()) return judged;
        try {
            if (graded.build && replay.empty()) {
                // With its values, a whole search of the usual board would make a page several
                // times the size.
                constexpr int smallBoard = 6;
                const bool isFinished = nextStep(graded.report).kind == NextStep::Kind::finished;
                Run run = isFinished ? programRun(graded, smallBoard) : runToReplay(graded);
                debugger.addValues(run);
                judged.replay = replayData(run, graded.submission.value());
            }
            write(judged.replay, toJson(graded.report, Reader::instructor));
        } catch (const GraderError&) {  // the score stands, and the next run tries the replay again
        }
        return judged;
    }

    [[nodiscard]] VersionScore score(const std::function<VersionScore()>& find) {
        const auto stored = read();
        if (const std::vector<std::string> parts = split(stored ? stored->second : "", '\t');
            parts.size() == 5)
            return {parseInt(stored.value().first),
                    parts[0],
                    parts[1],
                    parts[2],
                    parts[3],
                    parts[4] == "bug"};
        VersionScore found = find();
        if (found.earned) {
            write(std::to_string(*found.earned),
                  join({found.source, found.status, found.mistake, found.stalledAt,
                        found.isBug ? "bug" : "none"},
                       "\t"));
        }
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
std::string identityOf(const Submission& work, Purpose purpose = Purpose::mark) {
    const auto hash = [purpose](const std::string& text) {
        return sha256(purpose == Purpose::mark ? text : withoutLayout(text));
    };
    std::string identity = hash(work.source) + (work.header ? hash(*work.header) : "-");
    for (const ExtraFile& file : work.extraFiles)
        identity += sha256(file.name) + hash(file.text) + (file.isCompanion ? "+" : "-");
    return identity;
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
CachedGrader::Slot CachedGrader::scoreSlot(const std::string& subject, Purpose purpose) const {
    if (purpose == Purpose::timeline) return {*this, "timeline score " + subject};
    return {*this, "score " + std::to_string(grader.lab().slipCost.value_or(-1)) + " " + subject};
}

void CachedGrader::keepScore(const GradedWork& graded, Purpose purpose) const {
    static_cast<void>(scoreSlot(identityOf(graded.submission.value(), purpose), purpose).score([&] {
        return versionScoreOf(graded.report);
    }));
}

Judged CachedGrader::refused(const Refusal& reason) const {
    Report report = blankReport(grader.lab());
    report.refuse(reason);
    return {.report = report, .hash = workOf({}, {report}), .isNew = !report.hasScore()};
}

// The report is stored as it is before the search for a slip, and again after it, so that either
// serves a later run, with --no-slips or without.
Judged CachedGrader::judgeSubmission(GradedWork& graded) const {
    const std::string identity = identityOf(graded.submission.value());
    Slot plain(*this, "report " + identity);
    Slot searched(*this, "searched report " + identity);
    const auto isFinal = [&](const Report& report) {
        return !grader.searches(report) || !report.hasScore() ||
               nextStep(report).kind == NextStep::Kind::finished;
    };
    if (const auto stored = searched.readJudged(); stored && !isFinal(stored->report))
        return *stored;
    if (const auto stored = plain.readJudged(); stored && isFinal(stored->report)) return *stored;

    grader.judge(graded);
    keepScore(graded, Purpose::timeline);
    Debugger debugger = grader.debuggerFor(graded);
    Judged judged = plain.writeJudged(graded, debugger);
    if (!isFinal(graded.report)) {
        grader.findSlip(graded);
        judged = searched.writeJudged(graded, debugger, graded.report.slip ? "" : judged.replay);
    }
    keepScore(graded, Purpose::mark);
    return judged;
}

Judged CachedGrader::judge(const FileTree& files) const {
    GradedWork graded = grader.receive(files);
    const WorkHash hash = workOf(files, graded);
    if (!graded.submission)
        return {.report = graded.report, .hash = hash, .isNew = !graded.report.hasScore()};

    // These are about the upload, such as what its file was called, and so are not stored.
    const std::vector<std::string> notes = std::exchange(graded.report.notes, {});
    Judged judged = judgeSubmission(graded);
    judged.report.notes.insert(judged.report.notes.begin(), notes.begin(), notes.end());
    judged.report.sourceHash = hash.hash;
    judged.report.slipCost = grader.lab().slipCost;
    judged.submission = graded.submission;
    judged.hash = hash;
    return judged;
}

bool CachedGrader::isNewFor(const std::string& student, const Judged& judged) const {
    Slot slot(*this, "student " + student);
    const auto last = slot.read();
    slot.write(judged.hash.hash, "");
    return judged.isNew || !last || last->first != judged.hash.hash;
}

VersionScore CachedGrader::scoreVersion(const FileTree& files, GradedWork& received,
                                        Purpose purpose) const {
    const auto grade = [&] {
        const bool seeksSlips = purpose == Purpose::mark && grader.lab().slipCost;
        if (seeksSlips) {
            grader.judge(received);
        } else {
            grader.runTests(received);
        }
        if (purpose == Purpose::mark) keepScore(received, Purpose::timeline);
        if (seeksSlips) grader.findSlip(received);
        return versionScoreOf(received.report);
    };
    VersionScore found =
        received.submission
            ? scoreSlot(identityOf(*received.submission, purpose), purpose).score(grade)
            : versionScoreOf(received.report);
    found.source = workOf(files, received).hash;
    return found;
}

VersionScore CachedGrader::scoreVersion(const FileTree& files, Purpose purpose) const {
    GradedWork received = grader.receive(files);
    return scoreVersion(files, received, purpose);
}

VersionScore CachedGrader::scoreVersion(const std::string& key, const FileTree& files,
                                        Purpose purpose) const {
    return scoreSlot("files " + key, purpose).score([&] { return scoreVersion(files, purpose); });
}

std::string CachedGrader::madeFromBuild(
    const std::string& subject, const Submission& work,
    const std::function<std::string(const GradedWork&)>& make) const try {
    Slot slot(*this, subject + " " + identityOf(work));
    if (const auto stored = slot.read()) return stored->second;
    GradedWork graded{blankReport(grader.lab()), work};
    grader.judge(graded);
    if (!graded.build) return "";
    std::string made = make(graded);
    slot.write("", made);
    return made;
} catch (const GraderError&) {
    return "";
}

std::string CachedGrader::interviewData(const Submission& work, int seed) const {
    return madeFromBuild("interview " + std::to_string(seed), work, [&](const GradedWork& graded) {
        Debugger debugger = grader.debuggerFor(graded);
        const Quiz quiz = interviewFrom(makeQuiz(*graded.build, debugger, seed));
        return quiz.questions.empty() ? R"({"questions":[]})" : quizData(quiz, work);
    });
}

std::string CachedGrader::namelessReplay(const Submission& work) const {
    return madeFromBuild("nameless replay", work, [](const GradedWork& graded) {
        return replayData(runToShowInClass(graded), {});
    });
}

}  // namespace nqlab
