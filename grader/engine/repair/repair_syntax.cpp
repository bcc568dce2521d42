// The search for edits that make broken code compile.
#include "engine/compile/diagnostics.hpp"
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

// A copy that does not compile yet, and its first error.
struct Draft {
    Repair repair;       // with no report
    std::string output;  // the compiler's
    Place place = firstErrorLine(output);
    std::string message = firstError(output);

    // The 5 in "a.cpp:12:5: error".
    int column() const {
        const std::vector<std::string> parts = split(message, ':');
        return parts.size() > 2 ? parseInt(parts[2]).value_or(1) : 1;
    }
    std::string words() const {
        return message.empty() ? "" : message.substr(message.find("error: "));
    }
};

// How far an edit has moved the first error.
enum class Progress : std::uint8_t { none, laterInLine, laterLine };

Progress progressOf(const Draft& now, const Draft& before, const Edit& edit) {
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
std::optional<CompileError> locateError(const StudentCode& files, const Draft& draft) {
    const ParsedFile& code = files.fileOf(draft.place);
    if (code.tokens.empty()) return {};
    const std::pair wanted(draft.place.line,
                           draft.message.starts_with(code.name) ? draft.column() : 1);
    const auto endOf = [](Cursor at) {
        return std::pair(at.line(), static_cast<int>(at.margin().size() + at.text().size()));
    };
    CompileError error{files, code[0], draft.message};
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

    // Tries the edits for the draft's first error, and keeps the best copy that compiles in `best`.
    // Returns the copy that got furthest past that error, only to meet another.
    std::optional<Draft> tryEdits(const Draft& draft, Edits (*editsFor)(const CompileError&)) {
        const StudentCode files(draft.repair.copy);
        const std::optional<CompileError> error = locateError(files, draft);
        if (!error) return {};
        std::optional<Draft> further;
        Progress furthest = Progress::none;
        std::size_t tries = 0;
        Edits edits = nameEdits(files, context.lab.declaredFunctions());
        // A renaming is for this error only if that is in the function, or in one of its helpers.
        std::erase_if(edits, [&](const Edit& edit) {
            return !files.withHelpers({edit.place.function})
                        .contains(files.source.functionOn(draft.place.line));
        });
        for (Edit& edit : editsFor(*error)) edits.push_back(std::move(edit));
        for (const Edit& edit : edits) {
            Repair next = draft.repair;
            next.apply(edit);
            if (!seen.insert(next.copy.source + *next.copy.header).second) continue;
            if (tries == maxTriesForOneError || gradingsLeft == 0 || compilesLeft == 0) break;
            // The tests choose only between equally likely readings, lest they mend the logic too.
            if (best && !edit.isAtLeast(best->edits.back().likelihood)) break;
            tries++;
            compilesLeft--;
            budget.variants -= std::min(budget.variants, variantsWorthOneCompile);
            const CompileResult compiled = context.tryBuilding(next.copy);
            if (compiled.build) {
                gradingsLeft--;
                next.report = context.grade(*compiled.build);
                if (!best || next.report.score() > best->report.score()) best = next;
                if (!hasBug(next) || edit.isAtLeast(Likelihood::certain)) break;
                continue;
            }
            const Draft failed{next, compiled.output};
            const Progress progress = progressOf(failed, draft, edit);
            if (progress <= furthest) continue;
            furthest = progress;
            further = failed;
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
