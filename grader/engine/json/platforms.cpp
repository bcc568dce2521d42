#include "engine/json/platforms.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/release.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/score/step_view.hpp"

namespace nqlab {
namespace {

Report forPlatform(const Report& report) {
    if (!report.hasScore()) throw GraderError(report.message());
    return withoutHiddenDetails(report);
}

std::string overview(const Report& report) {
    const FindingView next = viewOf(nextStep(report), Medium::terminal);
    std::string text(trim(next.title + "\n\n" + toText(next)));
    for (const std::string& note : report.remarks()) text += "\n\nNote: " + note;
    return text;
}

}  // namespace

std::string toGradescope(const Report& graded) {
    // The grader failed on a line of the student's, which they can change. Gradescope shows no
    // advice without a score, so they get a 0 that says so.
    if (!graded.hasScore() && !graded.refusal.place.file.empty()) {
        return jsonText(
            {{"score", 0},
             {"output",
              graded.message() + "\n\nThe 0 is no mark. Submit again, or ask your instructor."},
             {"output_format", "text"},
             {"visibility", "visible"},
             {"extra_data", {{"status", statusId(graded.status)}}}});
    }
    const Report report = forPlatform(graded);
    Json json = {{"score", report.earned()},     {"output", overview(report)},
                 {"output_format", "text"},  // the default would render a compiler's <...> as HTML
                 {"test_output_format", "text"}, {"test_name_format", "text"},
                 {"visibility", "visible"},      {"stdout_visibility", "hidden"}};
    json["extra_data"] = {{"status", statusId(report.status)},
                          {"nqlab_version", releaseNumber},
                          {"lab_version", report.labVersion},
                          {"source_sha256", report.sourceHash}};
    for (const ExerciseResult& exercise : report.exercises) {
        int number = 0;
        for (const TestResult& test : exercise.tests) {
            json["tests"].push_back(
                {{"name", exercise.title + ": " + testTitle(test.name)},
                 {"number", split(exercise.id, '-').front() + "." + std::to_string(++number)},
                 {"score", test.score()},
                 {"max_score", test.maxScore},
                 {"status", test.passed ? "passed" : "failed"},
                 {"output", test.message()},
                 {"visibility", "visible"}});
        }
    }
    return jsonText(json);
}

std::string toClassroom50(const Report& graded, const Environment& environmentValue,
                          const std::string& timeNow) {
    const auto runnerValue = [&](const char* name, const std::string& otherwise) {
        const std::string value = environmentValue(name);
        return value.empty() ? otherwise : value;
    };
    const Report report = forPlatform(graded);
    Json json = {{"schema", "classroom50/result/v1"},
                 {"classroom", runnerValue("CLASSROOM", "local")},
                 {"assignment", runnerValue("ASSIGNMENT", "nqueens")},
                 {"assignment_type", runnerValue("ASSIGNMENT_TYPE", "individual")},
                 {"owner", runnerValue("OWNER", "local")},
                 {"submission", runnerValue("SUBMISSION_TAG", "submit/local")},
                 {"commit", environmentValue("COMMIT_URL")},
                 {"release", environmentValue("RELEASE_URL")},
                 {"review", runnerValue("REVIEW_URL", environmentValue("COMMIT_URL"))},
                 {"datetime", timeNow},
                 {"score", std::min(report.earned(), report.maxMark())},  // it refuses a higher one
                 {"max-score", report.maxMark()}};
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            json["tests"].push_back(
                {{"test-name", exercise.id + "/" + test.name},
                 {"passed", test.passed},
                 {"score", std::max(test.score(), 0)},  // it refuses a lower one
                 {"max-score", test.maxScore},
                 {"message", report.status == Status::graded ? test.message() : report.message()}});
        }
    }
    return jsonText(json);
}

}  // namespace nqlab
