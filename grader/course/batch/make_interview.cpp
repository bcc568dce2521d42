// The data of a student's oral check, which pages/templates/interview.d.ts describes.
#include <fmt/format.h>

#include "course/batch/grade_work.hpp"
#include "course/sheets/interview.hpp"
#include "engine/json/json.hpp"
#include "tutor/quiz/quiz_json.hpp"

namespace nqlab {
namespace {

Json oralJson(const OralQuestion& asked, const Submission& work) {
    BoardState board = boardStateBefore(asked.run.trace, asked.question.eventsDone);
    board.latest = {};
    Json json = questionData(asked.question);
    json["board"] = join(kit::drawBoard(board, {}), "\n");
    json["run"] = replayJson(asked.run, work);
    return json;
}

std::string interviewData(const Grader& grader, GradedWork work, int seed) {
    Json json = {{"seed", seed}, {"questions", Json::array()}};
    if (work.report.status == Status::compileError) {
        const std::optional<Repair> mended = grader.mendToCompile(work);
        if (!mended) return json.dump();
        work.submission = mended->copy;
        work.report = mended->report;
        if (work.submission->header == grader.givenHeader()) work.submission->header.reset();
        json["mended"]["edits"] = mended->changes;
        for (const TextFile& file : filesOf(work.submission))
            json["mended"]["files"][file.path] = file.bytes;
    }
    Debugger debugger = grader.debuggerFor(work);
    const std::unique_ptr<Build> build = debugger.build(debugger.submission());
    if (!build) return "";
    for (const OralQuestion& asked : oralQuestions(*build, debugger, seed))
        json["questions"].push_back(oralJson(asked, *work.submission));
    if (const ChangeTask task = changeTask(*build, work.report, seed); !task.text.empty())
        json["task"] = {{"text", task.text}, {"result", task.result}};
    return json.dump();
}

}  // namespace

std::string makeInterview(const Grade& grade, CachedGrader& cache) {
    const Status status = grade.report.status;
    if (grade.isBlank || (status != Status::graded && status != Status::compileError)) return "";
    const int seed = interviewSeed(cache.grader.lab(), *grade.student);
    return cache.storedText(fmt::format("the oral check with the seed {}", seed), *grade.submission,
                            [&](GradedWork work) {
                                work.report = grade.report;
                                return interviewData(cache.grader, std::move(work), seed);
                            });
}

}  // namespace nqlab
