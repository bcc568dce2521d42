#include "report/platforms.hpp"

#include <array>
#include <ctime>

#include "report/data_file.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

Report forPlatform(const Report& report) {
    if (!report.hasScore()) throw GraderError(report.message);
    return withoutHiddenDetails(report);
}

std::string overview(const Report& report) {
    const RootCause root = rootCause(report);
    std::string text = report.status == Status::graded ? "Every exercise passes." : report.message;
    if (root.isFreshStart()) {
        text = "Next: exercise " + root.exercise->id + ".";
    } else if (root.test != nullptr) {
        text = "Fix this first: " + root.mistake() + "\n\n" + root.test->message;
    }
    for (const std::string& note : report.notes) text += "\n\nNote: " + note;
    return text;
}

std::string runnerValue(const char* name, const std::string& otherwise) {
    const std::string value = environmentValue(name);
    return value.empty() ? otherwise : value;
}

std::string timeNow() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return text.data();
}

}  // namespace

std::string toGradescope(const Report& graded) {
    const Report report = forPlatform(graded);
    Json json;
    json["score"] = report.score();
    json["output"] = overview(report);
    json["output_format"] = "text";  // the default would render a compiler's <...> as HTML
    json["test_output_format"] = "text";
    json["test_name_format"] = "text";
    json["visibility"] = "visible";
    json["stdout_visibility"] = "hidden";
    json["extra_data"]["status"] = statusId(report.status);
    json["extra_data"]["lab_version"] = report.labVersion;
    json["extra_data"]["source_sha256"] = report.sourceHash;
    for (const ExerciseResult& exercise : report.exercises) {
        int number = 0;
        for (const TestResult& test : exercise.tests) {
            Json& entry = json["tests"].emplace_back();
            entry["name"] = exercise.title + ": " + test.name;
            entry["number"] = split(exercise.id, '-').front() + "." + std::to_string(++number);
            entry["score"] = test.score();
            entry["max_score"] = test.maxScore;
            entry["status"] = test.passed ? "passed" : "failed";
            entry["output"] = test.message;
            entry["visibility"] = "visible";
        }
    }
    return jsonText(json);
}

std::string toClassroom50(const Report& graded) {
    const Report report = forPlatform(graded);
    Json json;
    json["schema"] = "classroom50/result/v1";
    json["classroom"] = runnerValue("CLASSROOM", "local");
    json["assignment"] = runnerValue("ASSIGNMENT", "nqueens");
    json["assignment_type"] = runnerValue("ASSIGNMENT_TYPE", "individual");
    json["owner"] = runnerValue("OWNER", "local");
    json["submission"] = runnerValue("SUBMISSION_TAG", "submit/local");
    json["commit"] = environmentValue("COMMIT_URL");
    json["release"] = environmentValue("RELEASE_URL");
    json["review"] = runnerValue("REVIEW_URL", environmentValue("COMMIT_URL"));
    json["datetime"] = timeNow();
    json["score"] = report.score();
    json["max-score"] = report.maxScore();
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            Json& entry = json["tests"].emplace_back();
            entry["test-name"] = exercise.id + "/" + test.name;
            entry["passed"] = test.passed;
            entry["score"] = test.score();
            entry["max-score"] = test.maxScore;
            entry["message"] = report.status == Status::graded ? test.message : report.message;
        }
    }
    return jsonText(json);
}

}  // namespace nqlab
