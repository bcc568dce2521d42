// Grades every student, and writes their own files.
#pragma once

#include "course/course.hpp"
#include "course/store/results_folder.hpp"

namespace nqlab {

struct GradingJob {
    const Course& course;
    const Overrides& overrides;  // the course's, tied to their work
    const Grader& grader;
    const ResultsFolder& results;
    Skeleton skeleton;
    Extras extras;
    int jobs = 0;
};

GradedClass gradeClass(const GradingJob& job);

}  // namespace nqlab
