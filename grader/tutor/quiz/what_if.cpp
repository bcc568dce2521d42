#include "tutor/quiz/what_if.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/repair/variants.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxChanges = 12;

struct Change {
    Edit edit;
    std::string supposition;  // "`x++;` on line 7 is left out"
};

// A `return true` or `return false` gets the other value. Any other plain statement is left out.
void addChanges(const Statement& statement, std::vector<Change>& changes) {
    for (const Statement& part : statement.parts) addChanges(part, changes);
    if (statement.kind != Statement::Kind::simple) return;
    const Cursor first = statement.first;
    const auto add = [&](const Splice& splice, const std::string& how) {
        const int line = first.line();
        const std::string text = shorten(printableLine(statement.text()), 60);
        changes.push_back({{.place = {.line = line}, .source = {splice}},
                           fmt::format("`{}` on line {} is {}", trim(text), line, how)});
    };
    if (first.is("return") && first.precedes("true", "false") && statement.last == first + 2) {
        const std::string other = first.precedes("true") ? "false" : "true";
        add((first + 1).replacedBy(other), "changed to `return " + other + ";`");
    } else if (!first.is("return", ";")) {
        // Without it, an if or a loop that has no braces would take in the next statement.
        const bool isBody = first.statements().end()[-2]->kind != Statement::Kind::block;
        add(statement.replacedBy(";"), isBody ? "changed to `{}`, which does nothing" : "left out");
    }
}

// Of lines that ran, if those are known; and only such as the question can name with no doubt.
std::vector<Change> changesOf(const ParsedFile& code, const Story& story) {
    std::vector<Change> all;
    for (const ParsedFunction& function : code.functions) addChanges(function.body, all);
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
    if (changes.empty()) return {};
    dice.shuffle(changes);
    changes.resize(std::min(changes.size(), maxChanges));
    std::vector<Edit> edits;
    edits.reserve(changes.size());
    for (const Change& change : changes) edits.push_back(change.edit);
    const std::unique_ptr<Build> build = debugger.build(variantsOf(debugger.submission(), edits));
    if (!build) return {};

    const std::string unchanged = queensOn(finalBoardState(run));
    std::vector<Question> questions;
    int variant = 0;
    for (const auto& [edit, supposition] : changes) {
        Trace trace = build->play(run.trace.scenarioText, {.variant = ++variant, .isBrief = true});
        if (trace.ending != Ending::returned) continue;
        Run changed = withoutSource(runOf(std::move(trace)));
        changed.addNotice("This is not your program. Here " + supposition + ".");
        const std::string answer = queensOn(finalBoardState(changed));
        questions.push_back(
            {.kind = Question::Kind::whatIf,
             .text = "Suppose that " + supposition +
                     ". Which squares have a queen when the program ends? There may be none.",
             .answer = answer,
             .rank = answer == unchanged ? 2 : int{answer == noQueens},
             .line = edit.place.line,
             .changedRun = std::move(changed)});
    }
    return questions;
}

}  // namespace nqlab
