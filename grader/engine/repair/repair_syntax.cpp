// The search for edits that make broken code compile.
#include "engine/compile/diagnostics.hpp"
#include "engine/edits/syntax_edits.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/repair/repair.hpp"

namespace nqlab {
namespace {

// Each edit costs a compile here, since a syntax error can spoil whatever follows it.
constexpr std::size_t maxTriesForOneError = 12;
constexpr int maxCompiles = 24;
constexpr int maxGradings = 3;
constexpr std::size_t variantsWorthOneCompile = 40;
constexpr int maxOmissions = 3;

// The first error in a compiler's output.
struct FirstError {
    Place place;
    std::string message;

    // The 5 in "a.cpp:12:5: error".
    int column() const {
        const std::vector<std::string> parts = split(message, ':');
        return parts.size() > 2 ? parseInt(parts[2]).value_or(1) : 1;
    }
    std::string words() const {
        return message.empty() ? "" : message.substr(message.find("error: "));
    }
};

FirstError firstErrorOf(const CompileResult& result) {
    return {firstErrorLine(result.output), firstError(result.output)};
}

// A copy that does not compile yet.
struct Draft {
    Repair repair;  // with no report
    FirstError error;
};

// How far an edit has moved the first error.
enum class Progress : std::uint8_t { none, laterInLine, laterLine };

Progress progressOf(const FirstError& now, const FirstError& before, const Edit& edit) {
    const bool isLater = now.place.file == before.place.file ? now.place.line > before.place.line
                                                             : now.place.file != headerName;
    if (now.place.line == 0 || isLater) return Progress::laterLine;
    // One line can have two errors, but only a likely edit is trusted to have mended the first.
    const bool isAnother = now.place.line == before.place.line && now.words() != before.words() &&
                           now.column() > before.column() + 1;
    return isAnother && edit.isAtLeast(Likelihood::likely) ? Progress::laterInLine : Progress::none;
}

// Nothing if the file is empty, or the function or line is too long to edit. A linker names no
// line, so the source's first token stands in for one.
std::optional<CompileError> locateError(const StudentCode& files, const FirstError& first) {
    const ParsedFile& code = files.fileOf(first.place);
    if (code.tokens.empty()) return {};
    const std::pair wanted(first.place.line,
                           first.message.starts_with(code.name) ? first.column() : 1);
    const auto endOf = [](Cursor at) {
        return std::pair(at.line(), static_cast<int>(at.margin().size() + at.text().size()));
    };
    CompileError error{files, code[0], first.message};
    while (error.at < code.all().last && endOf(error.at) < wanted) ++error.at;
    const ParsedFunction* function = error.at.outermostFunction();
    const Span whole =
        function != nullptr ? Span{function->head, function->body.last} : error.line();
    if (whole.last - whole.first > mostTokensToEdit) return {};
    return error;
}

bool hasBug(const Repair& repair) {
    return nextStep(repair.report).kind == NextStep::Kind::fix;
}

// An unlikely edit that merely compiles is more often a new mistake than what was meant.
bool isCredible(const Repair& repair) {
    for (const Edit& edit : repair.edits) {
        if (!edit.isAtLeast(Likelihood::possible)) return !hasBug(repair);
    }
    return true;
}

struct SyntaxRepairer {
    const RepairContext& context;
    SearchBudget& budget;
    std::optional<Repair> best;
    std::set<std::string> seen;
    int compilesLeft = maxCompiles;
    int gradingsLeft = maxGradings;

    std::optional<Repair> findRepair() {
        const Draft original{{context.submission, {}},
                             firstErrorOf(context.tryBuilding(context.submission))};
        std::optional<Draft> draft = original;
        while (draft && !best) draft = tryEdits(*draft, syntaxEdits);
        if (best && isCredible(*best)) return best;

        best.reset();
        compilesLeft = maxOmissions;
        gradingsLeft = maxOmissions;
        tryEdits(original, omissions);
        return best;
    }

    // Tries the edits for the draft's first error, and keeps the best copy that compiles in `best`.
    // Returns the copy that got furthest past that error, only to meet another.
    std::optional<Draft> tryEdits(const Draft& draft, Edits (*editsFor)(const CompileError&)) {
        const StudentCode files(draft.repair.copy);
        const std::optional<CompileError> error = locateError(files, draft.error);
        if (!error) return {};
        std::optional<Draft> further;
        Progress furthest = Progress::none;
        std::size_t tries = 0;
        for (const Edit& edit : editsFor(*error)) {
            Draft next = draft;
            next.repair.apply(edit);
            if (!seen.insert(next.repair.copy.source + *next.repair.copy.header).second) continue;
            if (tries == maxTriesForOneError || gradingsLeft == 0 || compilesLeft == 0) break;
            // The tests choose only between equally likely readings, lest they mend the logic too.
            if (best && !edit.isAtLeast(best->edits.back().likelihood)) break;
            tries++;
            compilesLeft--;
            budget.variants -= std::min(budget.variants, variantsWorthOneCompile);
            const CompileResult compiled = context.tryBuilding(next.repair.copy);
            if (compiled.build) {
                gradingsLeft--;
                next.repair.report = context.grade(*compiled.build);
                if (!best || next.repair.report.score() > best->report.score()) best = next.repair;
                if (!hasBug(next.repair) || edit.isAtLeast(Likelihood::certain)) break;
                continue;
            }
            next.error = firstErrorOf(compiled);
            const Progress progress = progressOf(next.error, draft.error, edit);
            if (progress <= furthest) continue;
            furthest = progress;
            further = std::move(next);
            if (progress == Progress::laterLine && edit.isAtLeast(Likelihood::veryLikely)) break;
        }
        return further;
    }
};

}  // namespace

std::optional<Repair> repairSyntax(const RepairContext& context, SearchBudget& budget) {
    return SyntaxRepairer{context, budget}.findRepair();
}

}  // namespace nqlab
