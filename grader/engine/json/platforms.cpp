#include "engine/json/platforms.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/release.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/model/lab_names.hpp"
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
    // If one of the student's lines is the cause, they can mend it. Gradescope shows no advice
    // without a score.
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
    Json json;
    json["score"] = report.earned();
    json["output"] = overview(report);
    json["output_format"] = "text";  // the default would render a compiler's <...> as HTML
    json["test_output_format"] = "text";
    json["test_name_format"] = "text";
    json["visibility"] = "visible";
    json["stdout_visibility"] = "hidden";
    json["extra_data"]["status"] = statusId(report.status);
    json["extra_data"]["nqlab_version"] = releaseNumber;
    json["extra_data"]["lab_version"] = report.labVersion;
    json["extra_data"]["source_sha256"] = report.sourceHash;
    for (const ExerciseResult& exercise : report.exercises) {
        int number = 0;
        for (const TestResult& test : exercise.tests) {
            Json& entry = json["tests"].emplace_back();
            entry["name"] = exercise.title + ": " + testTitle(test.name);
            entry["number"] = split(exercise.id, '-').front() + "." + std::to_string(++number);
            entry["score"] = test.score();
            entry["max_score"] = test.maxScore;
            entry["status"] = test.passed ? "passed" : "failed";
            entry["output"] = test.message();
            entry["visibility"] = "visible";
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
    Json json;
    json["schema"] = "classroom50/result/v1";
    json["classroom"] = runnerValue("CLASSROOM", "local");
    json["assignment"] = runnerValue("ASSIGNMENT", split(sourceName, '.').front());
    json["assignment_type"] = runnerValue("ASSIGNMENT_TYPE", "individual");
    json["owner"] = runnerValue("OWNER", "local");
    json["submission"] = runnerValue("SUBMISSION_TAG", "submit/local");
    json["commit"] = environmentValue("COMMIT_URL");
    json["release"] = environmentValue("RELEASE_URL");
    json["review"] = runnerValue("REVIEW_URL", environmentValue("COMMIT_URL"));
    json["datetime"] = timeNow;
    json["score"] = std::min(report.earned(), report.maxMark());  // it refuses a higher one
    json["max-score"] = report.maxMark();
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            Json& entry = json["tests"].emplace_back();
            entry["test-name"] = exercise.id + "/" + test.name;
            entry["passed"] = test.passed;
            entry["score"] = std::max(test.score(), 0);  // it refuses a lower one
            entry["max-score"] = test.maxScore;
            entry["message"] = report.status == Status::graded ? test.message() : report.message();
        }
    }
    return jsonText(json);
}

}  // namespace nqlab
