#include <fmt/format.h>
#include <zlib.h>

#include "course/pages/pages.hpp"
#include "course/sheets/feedback.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/release.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/model/kit.hpp"
#include "engine/score/step_view.hpp"

namespace nqlab {
namespace {

// The id of a line's element in a listing.
std::string lineAnchor(const Place& place) {
    return fmt::format("{}-{}", place.file, place.line);
}

// Without the title.
std::string findingHtml(const FindingView& view, const Render& render) {
    using Kind = Paragraph::Kind;
    Json paragraphs;
    for (const auto& [kind, text, label] : view.paragraphs) {
        const bool hasBoard = kind == Kind::summary && view.board.size != 0;
        paragraphs.push_back(
            {{"text", text},
             {"label", label},
             {"isQuotation", kind == Kind::quotation},
             {"anchor", kind == Kind::place ? lineAnchor(view.place) : ""},
             {"board", hasBoard ? join(kit::drawBoard(view.board, {.unicode = true}), "\n") : ""}});
    }
    return render("finding.html", {{"paragraphs", paragraphs}});
}

std::string listingHtml(const TextFile& file, const Grade& grade, const Render& render) {
    LineNotes notes = notesOn(file, grade);
    std::string html;
    int number = 0;
    for (const std::string& code : splitLines(file.bytes)) {
        Json line = {{"anchor", lineAnchor({file.path, ++number})}, {"code", code}};
        for (const LineNote& note : notes[number]) {
            if (note.comment.empty()) {
                line["isFault"] = true;
                line["notes"].push_back({{"isFirst", note.isFirst},
                                         {"title", note.title()},
                                         {"finding", findingHtml(viewOf(note.finding), render)}});
            } else {
                line["comments"].push_back(note.comment);
            }
        }
        html += render("source_line.html", line);
    }
    return html;
}

// Compressed, the work of a few hundred students still fits in an e-mail.
std::vector<unsigned char> compressed(const std::string& text) {
    uLongf size = compressBound(text.size());
    std::vector<unsigned char> packed(size);
    if (compress(packed.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size()) !=
        Z_OK)
        throw GraderError("cannot compress the marking page");
    return {packed.data(), packed.data() + size};
}

}  // namespace

std::string Pages::feedback(const Grade& grade, const std::string& reader,
                            std::vector<unsigned char>* markingPart) const {
    const Report report = withoutHiddenDetails(grade.report);
    const FindingView next = viewOf(nextStep(report), Medium::returnedWork);
    Json values = {{"reader", reader},
                   {"headline", grade.headline},
                   {"facts", join(grade.facts, " ")},
                   {"corrections", grade.changesByHand},
                   {"nextTitle", next.title},
                   {"isBad", next.tone == Tone::bad},
                   {"isGood", next.tone == Tone::good},
                   {"next", findingHtml(next, render)},
                   {"notes", report.notes},
                   {"release", releaseNumber},
                   {"version", report.labVersion},
                   {"hash", report.sourceHash}};
    for (const TextFile& file : filesOf(grade.submission))
        values["sources"].push_back(
            {{"path", file.path}, {"lines", listingHtml(file, grade, render)}});
    if (markingPart != nullptr)
        *markingPart = compressed(grade.replay + "\n" + render("marking_work.html", values));

    for (const auto& [label, points] : grade.sum)
        values["sum"].push_back({{"label", label}, {"points", points}});
    for (const ExerciseResult& exercise : report.exercises) {
        if (report.status != Status::graded) break;
        Json tests;
        for (const TestResult& test : exercise.tests) {
            tests.push_back(
                {{"name", testTitle(test.name)},
                 {"tone", test.passed ? "good" : "bad"},
                 {"sign", test.passed ? "✓" : "✗"},
                 {"score", test.score()},
                 {"max", test.maxScore},
                 {"finding", test.finding ? findingHtml(viewOf(*test.finding), render) : ""}});
        }
        values["exercises"].push_back({{"title", exercise.title},
                                       {"score", grade.points.at(exercise.id)},
                                       {"max", exercise.maxScore()},
                                       {"isByHand", grade.overrideOf(exercise.id) != nullptr},
                                       {"tests", tests}});
    }
    values["style"] = player.style + files.at("listing.css") + files.at("feedback.css");
    values["script"] = (grade.hasReplay ? files.at("feedback.js") : "") + files.at("print.js");
    if (grade.hasReplay) values["player"] = player.embeddable(grade.replay);
    return render("feedback.html", values);
}

}  // namespace nqlab
