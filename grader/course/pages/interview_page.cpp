#include "course/pages/pages.hpp"
#include "course/sheets/class_figures.hpp"
#include "course/sheets/feedback.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"

namespace nqlab {
namespace {

std::string whyNoInterview(const Grade& grade, bool hasQuiz) {
    const Result& result = grade.result;
    if (result.isBlank) return "There is no work to ask about.";
    const std::string instead = " Ask them to explain their code, and what they would do next.";
    if (result.status == Status::compileError)
        return "Their code does not compile, so there is no run to ask about." + instead;
    if (result.status == Status::rejected) return "Their upload was rejected. " + result.problem;
    if (!hasQuiz)
        return "The questions could not be made, through a fault of the grader's. Run the batch "
               "again.";
    return "Their program does nothing to ask about, or never ends." + instead;
}

// A question has its code between backticks.
std::string questionHtml(const std::string& text) {
    std::string html;
    bool isCode = false;
    for (const std::string& part : split(text, '`')) {
        html += isCode ? "<code>" + escapeHtml(part) + "</code>" : escapeHtml(part);
        isCode = !isCode;
    }
    return html;
}

Json interviewQuestions(const std::string& quiz) {
    Json questions = Json::array();
    if (quiz.empty()) return questions;
    const Json json = Json::parse(quiz);
    for (const Json& question : json.at("questions")) {
        questions.push_back({{"number", questions.size() + 1},
                             {"text", questionHtml(question.at("text").get<std::string>())},
                             {"answer", question.at("answer")}});
    }
    return questions;
}

Json plainListings(const Judged& judged) {
    Json sources = Json::array();
    for (const TextFile& file : filesOf(judged.submission)) {
        std::string lines;
        for (const std::string& line : splitLines(file.bytes))
            lines += "<li><code>" + escapeHtml(line) + "</code></li>";
        sources.push_back({{"path", file.path}, {"lines", lines}});
    }
    return sources;
}

}  // namespace

PageAndPart Pages::interview(const Judged& judged, const Grade& grade,
                             const std::string& quiz) const {
    const Json questions = interviewQuestions(quiz);
    Json values = {{"title", title},
                   {"name", displayName(*grade.student)},
                   {"link", pageLink("interviews", grade.student->id)},
                   {"headline", headlineOf(grade)},
                   {"hash", judged.report.sourceHash.substr(0, 12)},
                   {"questions", questions},
                   {"obstacle", questions.empty() ? whyNoInterview(grade, !quiz.empty()) : ""},
                   {"sources", plainListings(judged)}};
    const std::string sheet = render("interview_sheet.html", values);
    values["style"] = player.style + files.at("listing.css") + files.at("interview.css");
    values["player"] = questions.empty() ? "" : player.embeddable(quiz);
    values["script"] = (questions.empty() ? "" : files.at("interview.js")) + files.at("print.js");
    return {render("interview.html", values), sheet};
}

std::string Pages::interviewsPage(const GradedClass& graded) const {
    const std::map<std::string, std::vector<std::string>> sections = sectionsOf(graded.grades);
    Json sheets = Json::array();
    for (std::size_t i = 0; i < graded.grades.size(); i++) {
        const Grade& grade = graded.grades[i];
        if (!grade.hasWorkToMark()) continue;
        sheets.push_back({{"in", Json(sections.at(grade.student->section())).dump()},
                          {"sheet", graded.parts[i].interview}});
    }
    return render("interviews.html", {{"title", title},
                                      {"style", files.at("theme.css") + files.at("listing.css") +
                                                    files.at("interview.css")},
                                      {"script", files.at("interviews.js")},
                                      {"sections", sectionNames(sections)},
                                      {"sheets", sheets}});
}

}  // namespace nqlab
