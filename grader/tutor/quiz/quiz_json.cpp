#include "tutor/quiz/quiz_json.hpp"

#include "engine/json/data_file.hpp"
#include "tutor/replay/replay_page.hpp"

namespace nqlab {
namespace {

Json quizJson(const Quiz& quiz) {
    Json json = {{"schema", "nqlab/quiz/1"}, {"seed", quiz.seed}, {"questions", Json::array()}};
    for (const Question& question : quiz.questions) {
        json["questions"].push_back(
            {{"kind", questionKindIds.at(static_cast<std::size_t>(question.kind))},
             {"text", question.text},
             {"answer", question.answer}});
    }
    return json;
}

}  // namespace

std::string toJson(const Quiz& quiz) {
    return quizJson(quiz).dump(2) + "\n";
}

std::string quizData(const Quiz& quiz, const Submission& submission) {
    Json json = quizJson(quiz);
    json["run"] = Json::parse(replayData(quiz.run, submission));
    for (std::size_t i = 0; i < quiz.questions.size(); i++) {
        const Question& question = quiz.questions[i];
        Json& shown = json["questions"][i];
        shown["line"] = question.line;
        shown["asked"] = question.asked;
        shown["answered"] = question.answered;
        shown["changedRun"] =
            question.changedRun ? Json::parse(replayData(*question.changedRun, {})) : Json();
    }
    return json.dump();
}

}  // namespace nqlab
