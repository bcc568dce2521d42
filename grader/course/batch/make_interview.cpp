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

std::string interviewData(const Grader& grader, GradedWork work, bool needsMending, int seed) {
    Json json = {{"seed", seed}, {"questions", Json::array()}};
    if (needsMending) {
        const std::optional<Repair> mended = grader.mendToCompile(work);
        if (!mended) return json.dump();
        work.submission = mended->copy;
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
    if (const ChangeTask task = changeTask(*build, debugger.submission(), seed); !task.text.empty())
        json["task"] = {{"text", task.text}, {"result", task.result}};
    return json.dump();
}

}  // namespace

std::string makeInterview(const Grade& grade, CachedGrader& cache) {
    const bool needsMending = grade.report.status == Status::compileError;
    if (grade.isBlank || (grade.report.status != Status::graded && !needsMending)) return "";
    const int seed = interviewSeed(cache.grader.lab(), *grade.student);
    return cache.storedText(fmt::format("the oral check with the seed {}", seed), *grade.submission,
                            [&](GradedWork work) {
                                return interviewData(cache.grader, std::move(work), needsMending,
                                                     seed);
                            });
}

}  // namespace nqlab
