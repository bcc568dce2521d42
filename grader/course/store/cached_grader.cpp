#include "course/store/cached_grader.hpp"

#include <fmt/format.h>

#include <utility>

#include "course/store/work_hash.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/private_json.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/skeleton.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

constexpr std::string_view endOfEntry = "\nend of entry";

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

bool isFinished(const Report& report) {
    return nextStep(report).kind == NextStep::Kind::finished;
}

std::string replayOf(const GradedWork& graded, const Grader& grader) {
    if (!graded.build) return "";
    // With its values, a whole search of the usual board would make a page several times the size.
    constexpr int smallBoard = 6;
    Run run = isFinished(graded.report) ? programRun(graded, smallBoard) : runToReplay(graded);
    grader.debuggerFor(graded).addValues(run);
    return replayData(run, *graded.submission);
}

}  // namespace

std::string CachedGrader::Entry::read() const {
    const std::string text = readIfThere(file).value_or("");
    return text.ends_with(endOfEntry) ? text.substr(0, text.size() - endOfEntry.size()) : "";
}

void CachedGrader::Entry::write(const std::string& text) {
    updateFile(file, text + endOfEntry.data());
    isNew = true;
}

CachedGrader::CachedGrader(const Grader& grader, const fs::path& folder)
    : grader(grader), folder(folder / grader.fingerprint().substr(0, 16)) {
    fs::create_directories(this->folder);
    for (const fs::path& entry : listFolder(folder)) {
        if (entry != this->folder) fs::remove_all(entry);
    }
    for (const std::string& name : {sourceName, headerName})
        skeleton[name] = decodeSource(readFile(labPaths().lab / "student" / name)).text;
    skeletonCode = codeHash(skeleton[sourceName]);
}

CachedGrader::Entry& CachedGrader::entryFor(const std::string& key) {
    const std::string file = folder / sha256(key);
    const std::lock_guard lock(mutex);
    Entry& entry = entries[file];
    if (entry.file.empty()) entry.file = file;
    return entry;
}

bool CachedGrader::isBlank(const Submission& work) const {
    return isSkeleton(work.source) || codeHash(work.source) == skeletonCode;
}

// An entry has the replay on its first line, and then the report. A report that has been through
// the search for a slip is stored apart from one that has not, so that a run with --no-slips and a
// run without it never take each other's.
void CachedGrader::findReport(GradedWork& graded, Grade& grade) {
    const std::string identity = identityOf(*graded.submission);
    Entry& plain = entryFor("report " + identity);
    Entry& searched = entryFor("searched report " + identity);
    const auto entryOf = [&](const Report& report) {
        return grader.searches(report) && report.hasScore() && !isFinished(report) ? &searched
                                                                                   : &plain;
    };
    const std::lock_guard lock(plain);
    for (const Entry* entry : {&searched, &plain}) {
        const std::string stored = entry->read();
        if (stored.empty()) continue;
        grade.replay = stored.substr(0, stored.find('\n'));
        grade.isNew = entry->isNew;
        try {
            grade.report = reportFromJson(stored.substr(grade.replay.size()));
            if (entryOf(grade.report) == entry) return;
        } catch (const GraderError&) {  // it is damaged, so the work is graded again
        }
    }

    grader.judge(graded);
    keepScore(graded, Purpose::timeline);
    Entry* const entry = entryOf(graded.report);
    if (entry == &searched) grader.findSlip(graded);
    keepScore(graded, Purpose::mark);
    grade.report = graded.report;
    grade.replay = "";
    grade.isNew = true;
    if (!graded.report.hasScore()) return;
    try {
        grade.replay = replayOf(graded, grader);
        entry->write(grade.replay + "\n" + toStoredJson(graded.report));
    } catch (const GraderError& error) {
        tellUser(fmt::format("a replay is left for the next run: {}", error.what()));
    }
}

Grade CachedGrader::judge(Grade grade, const FileTree& files) {
    GradedWork graded = grader.receive(files);
    grade.hash = workOf(files, graded);
    if (!graded.submission) {
        grade.report = graded.report;
        grade.isBlank = grade.report.status == Status::noSubmission;
        return grade;
    }
    // These are about the upload, such as what its file was called, and so are not stored.
    const std::vector<std::string> notes = std::exchange(graded.report.notes, {});
    findReport(graded, grade);
    grade.report.notes.insert(grade.report.notes.begin(), notes.begin(), notes.end());
    grade.report.sourceHash = grade.hash.hash;
    grade.report.slipCost = grader.lab().slipCost;
    grade.hasReplay = !grade.replay.empty();
    grade.submission = graded.submission;
    grade.code = codeHash(graded.submission->source);
    grade.isBlank = isBlank(*graded.submission);
    return grade;
}

Grade CachedGrader::refuse(Grade grade, const Refusal& reason) const {
    grade.report = blankReport(grader.lab());
    grade.report.refuse(reason);
    grade.hash = workOf({}, {grade.report});
    grade.isBlank = reason.status == Status::noSubmission;
    return grade;
}

void CachedGrader::compareWithLastRun(Grade& grade) {
    Entry& last = entryFor("student " + grade.student->id);
    if (!grade.report.hasScore() || last.read() != "work " + grade.hash.hash) grade.isNew = true;
    last.write("work " + grade.hash.hash);
}

VersionScore CachedGrader::storedScore(const std::string& key, Purpose purpose,
                                       const std::function<VersionScore()>& find) {
    // The cost of a slip changes what a version earns.
    const int slipCost = grader.lab().slipCost.value_or(-1);
    Entry& entry =
        entryFor((purpose == Purpose::mark ? pointsText(slipCost) : "timeline") + " " + key);
    const std::lock_guard lock(entry);
    if (const std::vector<std::string> parts = split(entry.read(), '\t'); parts.size() == 6)
        return {parseInt(parts[0]), parts[1], parts[2], parts[3], parts[4], parts[5] == "true"};
    const VersionScore found = find();
    if (found.earned) {
        entry.write(fmt::format("{}\t{}\t{}\t{}\t{}\t{}", *found.earned, found.source, found.status,
                                found.mistake, found.stalledAt, found.isBug));
    }
    return found;
}

// A score that is known already saves a compile when a history has the same version, in this run or
// in a later one that has --timeline.
void CachedGrader::keepScore(const GradedWork& graded, Purpose purpose) {
    storedScore(identityOf(*graded.submission, purpose), purpose,
                [&] { return versionScoreOf(graded.report); });
}

ScoredVersion CachedGrader::scoreVersion(const FileTree& files, Purpose purpose) {
    GradedWork graded = grader.receive(files);
    const auto find = [&] {
        const bool seeksSlips = purpose == Purpose::mark && grader.lab().slipCost;
        if (seeksSlips) {
            grader.judge(graded);
        } else {
            grader.runTests(graded);
        }
        if (purpose == Purpose::mark) keepScore(graded, Purpose::timeline);
        if (seeksSlips) grader.findSlip(graded);
        return versionScoreOf(graded.report);
    };
    VersionScore score = graded.submission
                             ? storedScore(identityOf(*graded.submission, purpose), purpose, find)
                             : versionScoreOf(graded.report);
    score.source = workOf(files, graded).hash;
    return {score, graded.submission};
}

std::string CachedGrader::storedText(const std::string& name, const Submission& work,
                                     const std::function<std::string(GradedWork)>& make) try {
    Entry& entry = entryFor(name + " " + identityOf(work));
    const std::lock_guard lock(entry);
    std::string text = entry.read();
    if (!text.empty()) return text;
    text = make({blankReport(grader.lab()), work});
    entry.write(text);
    return text;
} catch (const std::runtime_error& error) {
    tellUser(fmt::format("{} is left for the next run: {}", name, error.what()));
    return "";
}

}  // namespace nqlab
