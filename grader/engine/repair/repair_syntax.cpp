#include <algorithm>
#include <set>

#include "engine/base/text.hpp"
#include "engine/compile/diagnostics.hpp"
#include "engine/edits/syntax_edits.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/repair/repair.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

// Each edit costs a compile here, since a syntax error can spoil whatever follows it.
constexpr std::size_t maxTriesForOneError = 12;
constexpr int maxCompiles = 24;
constexpr int maxGradings = 3;
constexpr std::size_t variantsWorthOneCompile = 40;
constexpr int maxOmissions = 3;

// A copy that does not compile yet.
struct Draft {
    Repair repair;  // with no report
    std::string errors;
};

// Reads the 5 in "a.cpp:12:5: error".
int columnOf(const std::string& message) {
    const std::vector<std::string> parts = split(message, ':');
    return parts.size() > 2 ? parseInt(parts[2]).value_or(1) : 1;
}

// The first error's words, without its place.
std::string wordsOf(const std::string& output) {
    const std::string message = firstError(output);
    return message.substr(std::min(message.find("error: "), message.size()));
}

// How far an edit has moved the first error.
enum class Progress : std::uint8_t { none, laterInLine, laterLine };

Progress progressOf(const std::string& errors, const std::string& earlier, const Edit& edit) {
    const Place now = firstErrorLine(errors);
    const Place before = firstErrorLine(earlier);
    if (now.line == 0 ||
        (now.file == before.file ? now.line > before.line : now.file == sourceName))
        return Progress::laterLine;
    // One line can have two errors, but only a likely edit is trusted to have mended the first.
    const bool isAnother = wordsOf(errors) != wordsOf(earlier) &&
                           columnOf(firstError(errors)) > columnOf(firstError(earlier)) + 1;
    return now.line == before.line && isAnother && edit.isAtLeast(Likelihood::likely)
               ? Progress::laterInLine
               : Progress::none;
}

// A linker names no line; the source's first token stands in for one.
std::optional<CompileError> locateError(const StudentCode& files, const std::string& output) {
    const Place place = firstErrorLine(output);
    const ParsedFile& code = files.fileOf(place);
    if (code.tokens.empty()) return {};
    const std::string message = firstError(output);
    const int column = message.starts_with(code.name) ? columnOf(message) : 1;
    const auto isBefore = [&](const Token& token) {
        if (token.line != place.line) return token.line < place.line;
        return static_cast<int>(token.end() - (code.text.rfind('\n', token.begin) + 1)) < column;
    };
    const auto token = std::find_if_not(code.tokens.begin(), code.tokens.end() - 1, isBefore);
    return CompileError{files, code, static_cast<std::size_t>(token - code.tokens.begin()),
                        message};
}

bool isTooLongToEdit(const CompileError& error) {
    const ParsedFunction* function = error.code.outermostFunctionAt(error.token);
    const auto [first, last] =
        function != nullptr ? std::pair(function->head, function->body.last) : error.line();
    return last - first > mostTokensToEdit;
}

class SyntaxRepairer {
public:
    SyntaxRepairer(const RepairContext& context, SearchBudget& budget)
        : context(context), budget(budget) {}

    std::optional<Repair> findRepair() {
        const Draft original{{context.submission, {}},
                             context.tryBuilding(context.submission).output};
        std::optional<Draft> draft = original;
        while (draft && !best) draft = tryEdits(*draft, syntaxEdits);
        if (best && isCredible(*best)) return best;

        best.reset();
        compilesLeft = maxOmissions;
        gradingsLeft = maxOmissions;
        tryEdits(original, omissions);
        return best;
    }

private:
    // An unlikely edit that merely compiles is more often a new mistake than what was meant.
    static bool isCredible(const Repair& repair) {
        const auto isPossible = [](const Edit& edit) {
            return edit.isAtLeast(Likelihood::possible);
        };
        return nextStep(repair.report).kind != NextStep::Kind::fix ||
               std::all_of(repair.edits.begin(), repair.edits.end(), isPossible);
    }

    // Tries the edits for the draft's first error, and keeps the best copy that compiles in `best`.
    // Returns the copy that got furthest past that error, only to meet another.
    std::optional<Draft> tryEdits(const Draft& draft,
                                  std::vector<Edit> (*editsFor)(const CompileError&)) {
        const StudentCode files(draft.repair.copy);
        const std::optional<CompileError> error = locateError(files, draft.errors);
        if (!error || isTooLongToEdit(*error)) return {};
        std::optional<Draft> further;
        Progress furthest = Progress::none;
        std::size_t tries = 0;
        for (const Edit& edit : editsFor(*error)) {
            Draft next = draft;
            next.repair.apply(edit);
            if (!seen.insert(next.repair.copy.source + *next.repair.copy.header).second) continue;
            if (tries == maxTriesForOneError || gradingsLeft == 0 || compilesLeft == 0) break;
            // The tests choose only between equally likely readings, lest they mend the logic too.
            if (best && edit.rank() > best->edits.back().rank()) break;
            tries++;
            compilesLeft--;
            budget.variants -= std::min(budget.variants, variantsWorthOneCompile);
            const CompileResult compiled = context.tryBuilding(next.repair.copy);
            if (compiled.build) {
                if (grade(*compiled.build, next.repair)) break;
                continue;
            }
            const Progress progress = progressOf(compiled.output, draft.errors, edit);
            if (progress <= furthest) continue;
            furthest = progress;
            next.errors = compiled.output;
            further = std::move(next);
            if (progress == Progress::laterLine && edit.isAtLeast(Likelihood::veryLikely)) break;
        }
        return further;
    }

    // Scores a copy that compiles. Returns true if it is not worth trying other edits.
    bool grade(const Build& build, Repair repair) {
        gradingsLeft--;
        repair.report = context.grade(build);
        const bool isSettled = nextStep(repair.report).kind != NextStep::Kind::fix ||
                               repair.edits.back().isAtLeast(Likelihood::certain);
        if (!best || repair.report.score() > best->report.score()) best = std::move(repair);
        return isSettled;
    }

    const RepairContext& context;
    SearchBudget& budget;
    std::optional<Repair> best;
    std::set<std::string> seen;
    int compilesLeft = maxCompiles;
    int gradingsLeft = maxGradings;
};

}  // namespace

std::optional<Repair> repairSyntax(const RepairContext& context, SearchBudget& budget) {
    return SyntaxRepairer(context, budget).findRepair();
}

}  // namespace nqlab
