#include "course/sheets/interview.hpp"

#include <algorithm>

#include "engine/base/dice.hpp"
#include "engine/base/sha256.hpp"

namespace nqlab {

int interviewSeed(const Lab& lab, const Student& student) {
    const std::string hash = sha256(std::to_string(lab.hiddenSeed.value_or(0)) + " " + student.id);
    return std::stoi(hash.substr(0, 7), nullptr, 16);
}

Quiz interviewFrom(Quiz quiz) {
    constexpr std::size_t aboutTheRun = 3;
    std::vector<Question> chosen;
    std::vector<Question> repeats;
    std::vector<Question> whatIfs;
    for (const Question& question : quiz.questions) {
        if (question.kind == Question::Kind::whatIf) {
            whatIfs.push_back(question);
        } else if (std::ranges::count(chosen, question.kind, &Question::kind) == 0) {
            chosen.push_back(question);
        } else {
            repeats.push_back(question);
        }
    }
    Dice(static_cast<std::uint64_t>(quiz.seed)).shuffle(chosen);
    chosen.insert(chosen.end(), repeats.begin(), repeats.end());
    chosen.resize(std::min(chosen.size(), aboutTheRun));
    if (!whatIfs.empty()) chosen.push_back(whatIfs.front());
    quiz.questions = std::move(chosen);
    return quiz;
}

}  // namespace nqlab
