#include "tutor/quiz/what_if.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/repair/variants.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxChanges = 12;

struct Change {
    Edit edit;
    std::string supposition;  // "line 7, `x++;`, is left out"
};

// A `return true` or `return false` gets the other value. Any other plain statement is left out.
std::optional<Change> changeOf(const ParsedFile& code, const Statement& statement) {
    const std::size_t first = statement.first;
    const std::string text = shorten(printableLine(code.textOf(first, statement.last)), 60);
    const std::string subject = fmt::format("`{}` on line {}", trim(text), code.tokens[first].line);
    if (code.at(first) == "return" && isOneOf(code.at(first + 1), {"true", "false"}) &&
        statement.last == first + 2) {
        const std::string other = code.at(first + 1) == "true" ? "false" : "true";
        return Change{{.source = {code.replacing(first + 1, first + 1, other)}},
                      subject + " is changed to `return " + other + ";`"};
    }
    if (isOneOf(code.at(first), {"return", ";"})) return std::nullopt;
    // Without it, an if or a loop that has no braces would take in the next statement.
    const bool isBody = code.around(first).end()[-2]->kind != Statement::Kind::block;
    return Change{{.source = {code.replacing(first, statement.last, ";")}},
                  subject + (isBody ? " is changed to `{}`, which does nothing" : " is left out")};
}

void addChanges(const ParsedFile& code, const Statement& statement, std::vector<Change>& changes) {
    for (const Statement& part : statement.parts) addChanges(code, part, changes);
    if (statement.kind != Statement::Kind::simple) return;
    if (std::optional<Change> change = changeOf(code, statement)) {
        change->edit.place.line = code.tokens[statement.first].line;
        changes.push_back(std::move(*change));
    }
}

// Of lines that ran, if those are known; and only such as the question can name with no doubt.
std::vector<Change> changesOf(const ParsedFile& code, const Story& story) {
    std::vector<Change> all;
    for (const ParsedFunction& function : code.functions) addChanges(code, function.body, all);
    std::map<std::string, int> alike;
    for (const Change& change : all) alike[change.supposition]++;
    std::erase_if(all, [&](const Change& change) {
        const bool ran = story.linesRun.empty() ||
                         story.linesRun.contains(lineCode(change.edit.place.line, false));
        return !ran || alike[change.supposition] > 1;
    });
    return all;
}

}  // namespace

std::vector<Question> whatIfQuestions(const Run& run, const Story& story, const Debugger& debugger,
                                      Dice& dice) {
    std::vector<Change> changes = changesOf(StudentCode(debugger.submission()).source, story);
    dice.shuffle(changes);
    changes.resize(std::min(changes.size(), maxChanges));
    std::vector<Edit> edits;
    edits.reserve(changes.size());
    for (const Change& change : changes) edits.push_back(change.edit);
    const std::unique_ptr<Build> build =
        edits.empty() ? nullptr : debugger.build(variantsOf(debugger.submission(), edits));

    std::vector<Question> questions;
    for (std::size_t i = 0; build && i < changes.size(); i++) {
        Trace trace = build->play(run.trace.scenarioText,
                                  {.variant = static_cast<int>(i + 1), .isBrief = true});
        if (trace.ending != Ending::returned) continue;
        Run changed = withoutSource(runOf(std::move(trace), std::nullopt));
        changed.addNotice("This is not your program. Here " + changes[i].supposition + ".");
        const std::string answer = piecesText(finalBoardState(changed));
        questions.push_back({.kind = Question::Kind::whatIf,
                             .text = fmt::format("Suppose that {}. Which squares have a queen when "
                                                 "the program ends? There may be none.",
                                                 changes[i].supposition),
                             .answer = answer,
                             .line = changes[i].edit.place.line,
                             .changedRun = std::move(changed)});
    }
    const std::string unchanged = piecesText(finalBoardState(run));
    const auto others = std::stable_partition(
        questions.begin(), questions.end(),
        [&](const Question& question) { return question.answer != unchanged; });
    std::stable_partition(questions.begin(), others,
                          [](const Question& question) { return question.answer != noPieces; });
    return questions;
}

}  // namespace nqlab
