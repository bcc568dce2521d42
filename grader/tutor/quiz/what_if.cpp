#include "tutor/quiz/what_if.hpp"

#include <fmt/format.h>

#include "engine/repair/variants.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxChanges = 12;

// A `return true` or `return false` gets the other value. Any other plain statement is left out.
// The edit's cause is like "`x++;` on line 7 is left out".
void addChange(Span statement, Edits& changes) {
    const Cursor first = statement.first;
    const auto add = [&](const Splice& splice, const std::string& how) {
        const std::string text = shorten(printableLine(statement.text()), 60);
        changes.push_back(
            {.place = {.line = first.line()},
             .source = {splice},
             .cause = fmt::format("`{}` on line {} is {}", trim(text), first.line(), how)});
    };
    if (first.is("return") && first.precedes("true", "false") && statement.size() == 3) {
        const std::string other = first.precedes("true") ? "false" : "true";
        add((first + 1).replacedBy(other), "changed to `return " + other + ";`");
    } else if (!first.is("return", ";")) {
        // Without it, an if or a loop that has no braces would take in the next statement.
        const bool isBody = first.statements().end()[-2]->kind != Statement::Kind::block;
        add(statement.replacedBy(";"), isBody ? "changed to `{}`, which does nothing" : "left out");
    }
}

// Of lines that ran, if those are known; and only such as the question can name with no doubt.
Edits changesOf(const ParsedFile& code, const Story& story) {
    Edits all;
    for (const ParsedFunction& function : code.functions) {
        for (const Statement* statement : function.body.withParts()) {
            if (statement->kind == Statement::Kind::simple) addChange(*statement, all);
        }
    }
    std::map<std::string, int> alike;
    for (const Edit& change : all) alike[change.cause]++;
    std::erase_if(all, [&](const Edit& change) {
        const bool ran =
            story.linesRun.empty() || story.linesRun.contains(lineCode(change.place.line, false));
        return !ran || alike[change.cause] > 1;
    });
    return all;
}

}  // namespace

ChangedCopies::ChangedCopies(const Story& story, const Debugger& debugger, Dice& dice,
                             std::size_t most)
    : changes(changesOf(StudentCode(debugger.submission()).source, story)) {
    dice.shuffle(changes);
    changes.resize(std::min(changes.size(), most));
    if (!changes.empty()) build = debugger.build(variantsOf(debugger.submission(), changes));
    if (!build) changes.clear();
}

Run ChangedCopies::run(std::size_t index, const std::string& scenario) const {
    const PlayOptions options{.variant = static_cast<int>(index) + 1, .isBrief = true};
    Run changed = withoutSource(runOf(build->play(scenario, options)));
    changed.addNotice("This is not your program. Here " + changes[index].cause + ".");
    return changed;
}

std::vector<Question> whatIfQuestions(const Run& run, const Story& story, const Debugger& debugger,
                                      Dice& dice) {
    const ChangedCopies copies(story, debugger, dice, maxChanges);
    const std::string unchanged = queensOn(finalBoardState(run));
    std::vector<Question> questions;
    for (std::size_t index = 0; index < copies.changes.size(); index++) {
        const Edit& change = copies.changes[index];
        Run changed = copies.run(index, run.trace.scenarioText);
        if (!changed.trace.returned()) continue;
        const std::string answer = queensOn(finalBoardState(changed));
        questions.push_back(
            {.kind = Question::Kind::whatIf,
             .text = "Suppose that " + change.cause +
                     ". Which squares have a queen when the program ends? There may be none.",
             .answer = answer,
             .rank = answer == unchanged ? 2 : int{answer == noQueens},
             .line = change.place.line,
             .changedRun = std::move(changed)});
    }
    return questions;
}

}  // namespace nqlab
