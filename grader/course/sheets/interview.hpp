// The questions of an oral check. They are a few of the student's own quiz.
#pragma once

#include "course/people/student.hpp"
#include "tutor/quiz/quiz.hpp"

namespace nqlab {

// The same in every run, and different for each student. Without the lab's hidden seed, a student
// cannot work it out and ask `nqlab quiz` for their answers.
int interviewSeed(const Lab& lab, const Student& student);

// Keeps three questions, of different kinds if the quiz has those, and then a "what if".
Quiz interviewFrom(Quiz quiz);

}  // namespace nqlab
