// Answers the page's requests. protocol.ts describes them.
#include <gtest/gtest.h>

#include "core/base/text.hpp"
#include "core/compile/diagnostics.hpp"
#include "core/json/finding_json.hpp"
#include "core/json/lab_json.hpp"
#include "core/json/replay_page.hpp"
#include "core/json/score_json.hpp"
#include "core/judge/judge.hpp"
#include "core/report/next_step.hpp"
#include "core/source/encoding.hpp"
#include "core/source/find_submission.hpp"
#include "core/source/names.hpp"
#include "core/suites/session.hpp"
#include "web/judge/bridge.hpp"
#include "web/judge/browser_host.hpp"
#include "web/judge/differences.hpp"

namespace nqlab {
namespace {

Lab labFrom(const Json& files) {
    std::vector<std::string> folders;
    for (const auto& entry : files.items()) {
        const std::vector<std::string> path = split(entry.key(), '/');
        if (path.back() == "exercise.json") folders.push_back(path.at(1));
    }
    return readLab(folders, [&](const std::string& path) {
        return files.contains(path) ? std::optional(files.at(path).get<std::string>())
                                    : std::nullopt;
    });
}

Json errorsIn(const std::string& output) {
    Json errors = Json::array();
    for (const std::string& line : splitLines(output)) {
        const std::size_t at = line.find("error: ");
        const std::vector<Place> places = linesNamedIn(line.substr(0, at));
        if (at == std::string::npos || places.empty()) continue;
        errors.push_back({{"file", places[0].file},
                          {"line", places[0].line},
                          {"message", printable(line.substr(at + 7))}});
    }
    return errors;
}

Json openFiles(const Json& uploads) try {
    FileListing upload;
    std::map<std::string, std::string> texts;
    for (const Json& file : uploads) {
        const std::string name = file.at("name");
        const std::vector<unsigned char> bytes = file.at("bytes");
        if (bytes.size() > limits::sourceBytes && kindOfName(name) != FileKind::other) {
            return {{"files", Json::object()}, {"problem", name + " is larger than 1 MiB."}};
        }
        const TextFile text{name, {bytes.begin(), bytes.end()}};
        texts[name] = decodeSource(text.bytes).text;
        if (kindOfName(name) == FileKind::header && isLabName(name) && uploads.size() == 1) {
            return {{"files", {{labNames().header, texts[name]}}}, {"problem", nullptr}};
        }
        kindOfName(name) == FileKind::other ? upload.others.push_back(name)
                                            : upload.texts.push_back(text);
    }
    const Submission found = findSubmission(upload);
    Json files = {{labNames().source, texts.at(found.sourcePath)}};
    if (found.header) files[labNames().header] = texts.at(found.headerPath);
    for (const ExtraFile& file : found.extraFiles) files[file.name] = file.text;
    return {{"files", files}, {"problem", nullptr}};
} catch (const Refusal& refusal) {
    return {{"files", Json::object()}, {"problem", refusal.happened}};
}

// It keeps the latest work, since Run and Check are so often pressed for the same text.
class Session {
public:
    explicit Session(const Json& setUp) : lab(labFrom(setUp.at("lab"))), host(setUp.at("header")) {
        testing::InitGoogleTest();
        registerTests({.stopAtFirstFailure = true});
    }

    Json check(const Json& files) {
        take(files);
        if (!searched && nextStep(graded.report).kind != NextStep::Kind::finished) {
            askWorker({{"op", "early"}, {"answer", verdict(tellingRun())}});
            findSlip(lab, host, graded);
        }
        searched = true;
        return verdict(tellingRun());
    }

    Json run(const Json& request) {
        take(request.at("files"));
        if (!graded.build) return check(request.at("files"));
        for (const ExerciseResult& exercise : graded.report.exercises) {
            for (const TestResult& test : exercise.tests) {
                if (test.name == textAt(request, "test")) return verdict(testRun(graded, test));
            }
        }
        return verdict(
            programRun(graded, std::clamp<int>(request.at("size"), 1, labNames().largestSize)));
    }

private:
    void take(const Json& files) {
        if (files == taken && graded.report.hasScore()) return;
        graded = receive(lab, host, [&] {
            FileListing upload;
            for (const auto& file : files.items())
                upload.texts.push_back({file.key(), file.value()});
            return upload;
        });
        if (graded.submission) judge(lab, host, graded);
        taken = files;
        searched = false;
    }

    [[nodiscard]] std::optional<Run> tellingRun() const {
        return graded.build ? std::optional(runToReplay(graded)) : std::nullopt;
    }

    [[nodiscard]] Json verdict(const std::optional<Run>& run) const {
        constexpr std::array kinds = {"refused", "finished", "begin", "goOn", "fix"};
        const NextStep next = nextStep(graded.report);
        const std::string exercise = next.exercise == nullptr ? "" : next.exercise->id;
        std::vector<std::string> remarks = graded.report.remarks();
        for (const std::string& difference : differencesIn(graded)) remarks.push_back(difference);
        Json json;
        json["report"] = toJson(graded.report);
        json["kind"] = kinds.at(static_cast<std::size_t>(next.kind));
        json["title"] = next.title;
        json["exercise"] = textOrNull(exercise);
        json["finding"] = next.finding == nullptr ? Json() : findingJson(*next.finding);
        json["hints"] = lab.hintsFor(exercise, next.hintKey());
        json["hintKey"] = exercise + "/" + next.hintKey() + graded.report.refusal.quoted;
        json["remarks"] = remarks;
        json["errors"] = errorsIn(graded.report.refusal.quoted);
        json["run"] =
            run ? Json(replayData(*run, *graded.submission)) : Json();  // as text, which is quicker
        return json;
    }

    Lab lab;
    BrowserHost host;
    Json taken;
    GradedWork graded;
    bool searched = false;
};

Json answer(const Json& request) {
    static std::optional<Session> session;
    const std::string op = request.at("op");
    if (op == "open") return openFiles(request.at("uploads"));
    if (op == "check") return session.value().check(request.at("files"));
    if (op == "run") return session.value().run(request);
    session.emplace(request);
    return {};
}

}  // namespace
}  // namespace nqlab

extern "C" void nqlabAnswer() try {
    using namespace nqlab;
    askWorker({{"op", "answer"}, {"answer", answer(Json::parse(takeMessage()))}});
} catch (const std::exception& error) {
    nqlab::askWorker({{"op", "failed"}, {"message", error.what()}});
}
