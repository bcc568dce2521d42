#include "course/pages/pages.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"

namespace nqlab {
namespace {

std::string whyNoInterview(const Grade& grade, bool hasQuiz, bool isMended) {
    const Report& report = grade.report;
    if (grade.isBlank) return "There is no work to ask about.";
    const std::string instead = " Ask them to explain their code, and what they would do next.";
    if (report.status == Status::compileError && !isMended && hasQuiz)
        return "Their code does not compile, and no small edit mends it." + instead;
    if (report.status == Status::rejected)
        return "Their upload was rejected. " + printableLine(report.refusal.happened);
    if (!hasQuiz)
        return "The questions could not be made, through a fault of the grader's. Run the batch "
               "again.";
    return "Their program does nothing to ask about, or never ends." + instead;
}

// A question has its code between backticks.
std::string questionHtml(const std::string& text) {
    std::string html;
    bool isCode = false;
    for (const std::string& part : split(escapeHtml(text), '`')) {
        html += isCode ? "<code>" + part + "</code>" : part;
        isCode = !isCode;
    }
    return html;
}

}  // namespace

std::string Pages::interview(Grade& grade, const std::string& quiz) const {
    const Json data = quiz.empty() ? Json::object() : Json::parse(quiz);
    const bool isMended = data.contains("mended");
    Json questions = data.value("questions", Json());
    int number = 0;
    for (Json& question : questions) {
        question = {{"number", ++number},
                    {"text", questionHtml(question.at("text"))},
                    {"board", question.at("board")},
                    {"answer", question.at("answer")}};
    }
    Json values = {
        {"name", displayName(*grade.student)},
        {"page", pageName(grade.student->id)},
        {"headline", grade.headline},
        {"hash", grade.report.sourceHash.substr(0, 12)},
        {"questions", questions},
        {"task", data.value("task", Json(false))},
        {"mended", data.value("mended", Json(false))},
        {"obstacle", questions.empty() ? whyNoInterview(grade, !quiz.empty(), isMended) : ""}};
    const auto list = [&](const std::string& path, const std::string& text) {
        values["sources"].push_back({{"path", path}, {"lines", splitLines(text)}});
    };
    if (isMended) {
        for (const auto& file : data["mended"]["files"].items()) list(file.key(), file.value());
    } else {
        for (const TextFile& file : filesOf(grade.submission)) list(file.path, file.bytes);
    }
    grade.interviewSheet = render("interview_sheet.html", values);
    values["style"] = player.style + files.at("listing.css") + files.at("interview.css");
    values["script"] = (questions.empty() ? "" : files.at("interview.js")) + files.at("print.js");
    if (!questions.empty()) values["player"] = player.embeddable(quiz);
    return render("interview.html", values);
}

std::string Pages::interviewsPage(const Grades& grades) const {
    Json sheets;
    for (const Grade& grade : grades) {
        if (!grade.hasWorkToMark) continue;
        sheets.push_back({{"in", Json(sections.at(grade.student->section())).dump()},
                          {"sheet", grade.interviewSheet}});
    }
    return render("interviews.html", {{"style", files.at("theme.css") + files.at("listing.css") +
                                                    files.at("interview.css")},
                                      {"script", files.at("interviews.js")},
                                      {"sheets", sheets}});
}

}  // namespace nqlab
