// Answers the page's requests. protocol.ts describes them.
#include <gtest/gtest.h>

#include "engine/base/text.hpp"
#include "engine/compile/diagnostics.hpp"
#include "engine/json/finding_json.hpp"
#include "engine/json/lab_json.hpp"
#include "engine/json/score_json.hpp"
#include "engine/pipeline/judge.hpp"
#include "engine/score/step_view.hpp"
#include "engine/suites/scored_test.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/find_submission.hpp"
#include "engine/upload/names.hpp"
#include "engine/upload/source_text.hpp"
#include "hosts/browser/judge/bridge.hpp"
#include "hosts/browser/judge/browser_host.hpp"
#include "hosts/browser/judge/differences.hpp"
#include "hosts/browser/judge/page_files.hpp"
#include "tutor/quiz/quiz_json.hpp"
#include "tutor/replay/program_run.hpp"
#include "tutor/replay/replay_page.hpp"

namespace nqlab {
namespace {

Lab labFrom(const Json& setUp) {
    const Json& files = setUp.at("lab");
    return readLab(setUp.at("exercises"), [&](const std::string& path) {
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

// Picks the work out of the files that the student opened, as nqlab would.
Json openFiles(const Json& entries) try {
    const FileListing listing = listFiles(pageFiles(entries), Histories::read);
    std::map<std::string, std::string> texts;
    for (const TextFile& file : listing.texts) texts[file.path] = decodeSource(file.bytes).text;

    Json opened = {{"files", Json::object()}, {"histories", Json::array()}};
    for (const std::optional<std::string>& history : listing.histories)
        opened["histories"].push_back(decodeText(history.value_or("")).text);
    if (listing.histories.size() == entries.size() && texts.empty() && listing.oversized.empty())
        return opened;
    const auto put = [&](const std::string& name, const std::string& path,
                         const std::string& text) {
        opened["files"][name] = text;
        opened["paths"][name] = printableLine(baseName(path));
    };
    const bool isAlone = texts.size() == 1 && entries.size() == 1 && listing.oversized.empty();
    const std::string onlyPath = isAlone ? texts.begin()->first : "";
    if (kindOfName(onlyPath) == FileKind::header && isLabName(onlyPath)) {
        put(headerName, onlyPath, texts.at(onlyPath));  // it joins the page's source
        return opened;
    }
    const Submission found = findSubmission(listing);
    put(sourceName, found.sourcePath, texts.at(found.sourcePath));
    if (found.header) put(headerName, found.headerPath, texts.at(found.headerPath));
    for (const ExtraFile& file : found.extraFiles) put(file.name, file.name, file.text);
    opened["lacksLabCode"] = !definesLabFunction(found.source);
    return opened;
} catch (const Refusal& refusal) {
    return {{"problem", refusal.happened}};
}

// One visit to the page. It keeps the latest build and report, since Run and Check are often
// pressed for the same text.
class Session {
public:
    explicit Session(const Json& setUp) : lab(labFrom(setUp)), host(setUp.at("header")) {
        testing::InitGoogleTest();
        registerTests({.stopAtFirstFailure = true, .fileSuites = lab.fileSuites()});
    }

    Json answer(const Json& request) {
        const std::string op = request.at("op");
        judgeIfChanged(request.at("files"));
        if (op == "quiz") return quiz(request);
        if (op == "check" || !graded.build) return check();
        Run run = op == "run" ? requestedRun(request) : runToReplay(graded);
        if (op == "run" && run.finding && !searched) {  // it must mark the line that Check would
            findSlip(lab, host, graded);
            searched = true;
            run = requestedRun(request);
        }
        debugger.value().addValues(run);
        return verdict(run);
    }

private:
    Json check() {
        if (!searched && nextStep(graded.report).kind != NextStep::Kind::finished) {
            askWorker({{"op", "early"}, {"answer", checkVerdict()}});
            findSlip(lab, host, graded);
        }
        searched = true;
        return checkVerdict();
    }

    Json quiz(const Json& request) {
        if (!graded.build)
            return {
                {"problem", "Your code has to compile first. Press Check to see why it does not."}};
        const Quiz quiz = makeQuiz(*graded.build, debugger.value(), request.at("seed"));
        if (quiz.questions.empty()) return {{"problem", whyNoQuestions}};
        return {{"quiz", quizData(quiz, graded.submission.value())}};
    }

    Run requestedRun(const Json& request) const {
        if (const TestResult* test = graded.report.testNamed(textAt(request, "test")))
            return testRun(graded, *test);
        return programRun(graded, std::clamp<int>(request.at("size"), 1, largestBoard));
    }

    void judgeIfChanged(const Json& files) {
        if (files == judgedFiles && graded.report.hasScore()) return;
        FileTree tree;
        for (const auto& file : files.items())
            tree.push_back(fileInMemory(file.key(), file.value()));
        graded = receive(lab, host, tree);
        if (graded.submission) judge(lab, host, graded);
        debugger.emplace(lab, host, graded.submission.value_or(Submission{}));
        judgedFiles = files;
        searched = false;
    }

    Json checkVerdict() const {
        return verdict(graded.build ? std::optional(runToReplay(graded)) : std::nullopt);
    }

    Json verdict(const std::optional<Run>& run) const {
        constexpr std::array kinds = {"refused", "finished", "begin", "goOn", "fix"};
        const NextStep next = nextStep(graded.report);
        const std::string exercise = next.exercise == nullptr ? "" : next.exercise->id;
        std::vector<std::string> remarks = graded.report.remarks();
        for (const std::string& difference : differencesIn(graded)) remarks.push_back(difference);
        Json json;
        json["report"] = toJson(graded.report);
        json["kind"] = kinds.at(static_cast<std::size_t>(next.kind));
        json["exercise"] = textOrNull(exercise);
        json["offersQuiz"] = next.hasJustFinishedAnExercise();
        json["view"] = viewJson(viewOf(next, Medium::site));
        json["hints"] = lab.hintsFor(exercise, next.hintKey(), next.place().function);
        json["hintKey"] = exercise + "/" + next.hintKey() + next.place().function +
                          graded.report.refusal.quoted +
                          (next.finding == nullptr ? "" : next.finding->happened);
        json["remarks"] = remarks;
        json["errors"] = errorsIn(graded.report.refusal.quoted);
        json["replay"] = run ? Json(replayData(*run, *graded.submission)) : Json();
        return json;
    }

    Lab lab;
    BrowserHost host;
    Json judgedFiles;
    GradedWork graded;
    std::optional<Debugger> debugger;
    bool searched = false;
};

Json answer(const Json& request) {
    static std::optional<Session> session;
    if (request.at("op") == "open") return openFiles(request.at("entries"));
    if (session) return session->answer(request);
    session.emplace(request);  // the first request sets up the lab
    return {};
}

}  // namespace
}  // namespace nqlab

extern "C" void nqlabAnswer() try {
    using namespace nqlab;
    askWorker({{"op", "answer"}, {"answer", answer(Json::parse(takeMessage()))}});
} catch (const std::exception& error) {
    nqlab::askWorker({{"op", "failed"}, {"reason", error.what()}});
}
