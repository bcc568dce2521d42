#include "course/pages/pages.hpp"
#include "course/sheets/feedback.hpp"
#include "engine/base/release.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/model/kit.hpp"
#include "engine/score/step_view.hpp"

namespace nqlab {
namespace {

// Without the title.
std::string findingHtml(const FindingView& view, const Render& render) {
    using Kind = Paragraph::Kind;
    Json paragraphs = Json::array();
    for (const Paragraph& each : view.paragraphs) {
        const bool hasBoard = each.kind == Kind::summary && view.board.size != 0;
        paragraphs.push_back(
            {{"text", each.text},
             {"label", each.label},
             {"isQuotation", each.kind == Kind::quotation},
             {"anchor",
              each.kind == Kind::place ? lineAnchor(view.place.file, view.place.line) : ""},
             {"board", hasBoard ? join(kit::drawBoard(view.board, {.unicode = true}), "\n") : ""}});
    }
    return render("finding.html", {{"paragraphs", paragraphs}});
}

std::string listingHtml(const TextFile& file, const Report& report, const Grade& grade,
                        const Render& render) {
    const std::multimap<int, const Override*> comments = lineCommentsOf(grade, file.path);
    const std::multimap<int, Annotation> annotations = annotationsOf(report, file.path);
    std::string html;
    int number = 0;
    for (const std::string& line : splitLines(file.bytes)) {
        Json notes = Json::array();
        for (auto [each, end] = annotations.equal_range(++number); each != end; ++each) {
            const Annotation& note = each->second;
            notes.push_back({{"isFirst", note.isFirst},
                             {"title", note.title()},
                             {"finding", findingHtml(viewOf(*note.finding), render)}});
        }
        Json reasons = Json::array();
        for (auto [each, end] = comments.equal_range(number); each != end; ++each)
            reasons.push_back(each->second->reason);
        html += render("source_line.html", {{"anchor", lineAnchor(file.path, number)},
                                            {"code", line},
                                            {"isFault", !notes.empty()},
                                            {"comments", reasons},
                                            {"notes", notes}});
    }
    return html;
}

Json exercisesFor(const Report& report, const Grade& grade, const Render& render) {
    Json exercises = Json::array();
    for (std::size_t i = 0; report.status == Status::graded && i < report.exercises.size(); i++) {
        const ExerciseResult& exercise = report.exercises[i];
        Json tests = Json::array();
        for (const TestResult& test : exercise.tests) {
            tests.push_back(
                {{"name", testTitle(test.name)},
                 {"tone", test.passed ? "good" : "bad"},
                 {"sign", test.passed ? "✓" : "✗"},
                 {"score", test.score()},
                 {"max", test.maxScore},
                 {"finding", test.finding ? findingHtml(viewOf(*test.finding), render) : ""}});
        }
        exercises.push_back({{"title", exercise.title},
                             {"score", grade.score(i)},
                             {"max", exercise.maxScore()},
                             {"isByHand", grade.overrideOf(grade.scheme->exercises[i]) != nullptr},
                             {"tests", tests}});
    }
    return exercises;
}

}  // namespace

PageAndPart Pages::feedback(const Judged& judged, const Grade& grade,
                            const std::string& reader) const {
    const Report report = withoutHiddenDetails(judged.report);
    const FindingView next = viewOf(nextStep(report), Medium::returnedWork);
    Json sources = Json::array();
    for (const TextFile& file : filesOf(judged.submission))
        sources.push_back(
            {{"path", file.path}, {"lines", listingHtml(file, report, grade, render)}});
    Json sum = Json::array();
    for (const SumLine& line : sumOf(grade))
        sum.push_back({{"label", line.label}, {"points", line.points}});
    const Json values = {
        {"title", title},
        {"style", player.style + files.at("listing.css") + files.at("feedback.css")},
        {"reader", reader},
        {"headline", headlineOf(grade)},
        {"sum", sum},
        {"facts", join(factsOf(grade), " ")},
        {"corrections", grade.changesByHand()},
        {"nextTitle", next.title},
        {"isBad", next.tone == Tone::bad},
        {"isGood", next.tone == Tone::good},
        {"next", findingHtml(next, render)},
        {"player", judged.replay.empty() ? "" : player.embeddable(judged.replay)},
        {"script", (judged.replay.empty() ? "" : files.at("feedback.js")) + files.at("print.js")},
        {"sources", sources},
        {"exercises", exercisesFor(report, grade, render)},
        {"notes", report.notes},
        {"release", releaseNumber},
        {"version", report.labVersion},
        {"hash", report.sourceHash}};
    const Json work = {{"nextTitle", next.title},   {"isBad", next.tone == Tone::bad},
                       {"next", values.at("next")}, {"facts", values.at("facts")},
                       {"sources", sources},        {"notes", report.notes}};
    return {render("feedback.html", values),
            markingPart(render("marking_work.html", work), judged.replay)};
}

}  // namespace nqlab
