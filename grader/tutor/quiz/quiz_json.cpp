#include "tutor/quiz/quiz_json.hpp"

#include "engine/json/json.hpp"
#include "tutor/replay/replay_page.hpp"

namespace nqlab {
namespace {

Json questionJson(const Question& question) {
    constexpr std::array kinds = {"next-square",   "return-value", "loop-variable",
                                  "waiting-calls", "next-line",    "what-if"};
    return {{"kind", kinds.at(static_cast<std::size_t>(question.kind))},
            {"text", question.text},
            {"answer", question.answer}};
}

}  // namespace

std::string toJson(const Quiz& quiz) {
    Json json = {{"schema", "nqlab/quiz/1"}, {"seed", quiz.seed}, {"questions", Json::array()}};
    for (const Question& question : quiz.questions)
        json["questions"].push_back(questionJson(question));
    return json.dump(2) + "\n";
}

std::string quizData(const Quiz& quiz, const Submission& submission) {
    Json json = {{"seed", quiz.seed},
                 {"questions", Json::array()},
                 {"run", replayJson(quiz.run, submission)}};
    for (const Question& question : quiz.questions) {
        Json& shown = json["questions"].emplace_back(questionJson(question));
        shown["line"] = question.line;
        shown["asked"] = question.asked;
        shown["answered"] = question.answered;
        shown["changedRun"] = question.changedRun ? replayJson(*question.changedRun, {}) : Json();
    }
    return json.dump();
}

}  // namespace nqlab
