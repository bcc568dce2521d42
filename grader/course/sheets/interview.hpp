// An oral check. Its questions are about positions that the student's own search is steered to.
// There are hundreds, and no quiz is steered, so they cannot be rehearsed.
#pragma once

#include "course/people/student.hpp"
#include "tutor/quiz/quiz.hpp"

namespace nqlab {

constexpr int smallestOralBoard = 5;
constexpr int largestOralBoard = 7;

// The same in every run, and different for each student. Without the lab's hidden seed, a student
// cannot work it out.
int interviewSeed(const Lab& lab, const Student& student);

// A question, with the run that it is about.
struct OralQuestion {
    Question question;
    Run run;
};

// Up to four, of different kinds if possible. Work that cannot be steered, such as an early step,
// gets questions from its quiz.
std::vector<OralQuestion> oralQuestions(const Build& build, Debugger& debugger, int seed);

// A change that the student makes to their code there and then. Both are "" if it places no queen.
struct ChangeTask {
    std::string text;
    std::string result;  // what their program should then do
};

// `report` is that of the build.
ChangeTask changeTask(const Build& build, const Report& report, int seed);

}  // namespace nqlab
