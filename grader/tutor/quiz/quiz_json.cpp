#include "tutor/quiz/quiz_json.hpp"

#include "engine/json/json.hpp"
#include "tutor/replay/replay_page.hpp"

namespace nqlab {
namespace {

Json questionJson(const Question& question) {
    constexpr std::array kinds = {"next-square", "return-value", "loop-variable", "waiting-calls",
                                  "next-line",   "what-if",      "next-removal"};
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

Json questionData(const Question& question) {
    Json json = questionJson(question);
    json["line"] = question.line;
    json["asked"] = question.asked;
    json["answered"] = question.answered;
    json["changedRun"] = question.changedRun ? replayJson(*question.changedRun, {}) : Json();
    return json;
}

std::string quizData(const Quiz& quiz, const Submission& submission) {
    Json json = {{"seed", quiz.seed},
                 {"questions", Json::array()},
                 {"run", replayJson(quiz.run, submission)}};
    for (const Question& question : quiz.questions)
        json["questions"].push_back(questionData(question));
    return json.dump();
}

}  // namespace nqlab
