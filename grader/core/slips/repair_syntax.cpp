#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/compile/diagnostics.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"
#include "core/slips/repair.hpp"
#include "core/slips/syntax_edits.hpp"

namespace nqlab {
namespace {

// Each edit costs a compile here, since a syntax error can spoil whatever follows it.
constexpr std::size_t maxEdits = 3;
constexpr std::size_t maxTriesForOneError = 12;
constexpr int maxCompiles = 20;
constexpr int maxGradings = 3;
constexpr int maxOmissions = 3;
constexpr std::size_t maxTokensToRepair = 3'000;

// A copy that does not compile yet.
struct Draft {
    Submission submission;
    std::string errors;
    Repair repair = {};  // the edits that made it
};

// A linker names no line; the source's first token stands in for one.
std::optional<CompileError> locateError(const std::vector<ParsedFile>& files,
                                        const std::string& output) {
    const Place place = firstErrorLine(output);
    const ParsedFile& code = files[place.file == files[1].name ? 1 : 0];
    if (code.tokens.empty() || files[0].tokens.size() + files[1].tokens.size() > maxTokensToRepair)
        return {};
    const std::string message = firstError(output);
    const std::vector<std::string> parts = split(message, ':');
    const int column =
        parts.size() > 2 && parts[0] == code.name ? parseInt(parts[2]).value_or(1) : 1;
    const auto isBefore = [&](const Token& token) {
        const auto end = static_cast<int>(token.end() - (code.text.rfind('\n', token.begin) + 1));
        return token.line < place.line || (token.line == place.line && end < column);
    };
    const auto token = std::find_if_not(code.tokens.begin(), code.tokens.end() - 1, isBefore);
    return CompileError{files, code, static_cast<std::size_t>(token - code.tokens.begin()),
                        message};
}

class SyntaxRepairer {
public:
    explicit SyntaxRepairer(const RepairContext& context) : context(context) {}

    std::optional<Repair> findRepair() {
        const Draft original{context.submission, context.tryBuilding(context.submission).output};
        std::optional<Draft> draft = original;
        while (draft && !best && draft->repair.edits.size() < maxEdits)
            draft = tryEdits(*draft, syntaxEdits);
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
    // Returns the first copy that got past that error only to meet a later one.
    std::optional<Draft> tryEdits(const Draft& draft,
                                  std::vector<Edit> (*editsFor)(const CompileError&)) {
        const std::vector<ParsedFile> files = parseFiles(draft.submission);
        const std::optional<CompileError> error = locateError(files, draft.errors);
        if (!error) return {};
        std::optional<Draft> further;
        std::size_t tries = 0;
        for (const Edit& edit : editsFor(*error)) {
            Draft next{applyEdit(draft.submission, edit), "", draft.repair};
            if (!seen.insert(next.submission.source + *next.submission.header).second) continue;
            if (tries == maxTriesForOneError || gradingsLeft == 0 || compilesLeft == 0) break;
            tries++;
            compilesLeft--;
            next.repair.edits.push_back(edit);
            next.repair.changes.push_back(describeChange(draft.submission, edit));
            const CompileResult compiled = context.tryBuilding(next.submission);
            if (compiled.build) {
                if (grade(*compiled.build, next.repair)) break;
            } else if (!further && getsPast(compiled.output, draft.errors)) {
                next.errors = compiled.output;
                further = std::move(next);
                if (edit.isAtLeast(Likelihood::veryLikely)) break;
            }
        }
        return further;
    }

    static bool getsPast(const std::string& errors, const std::string& earlier) {
        const Place now = firstErrorLine(errors);
        const Place before = firstErrorLine(earlier);
        return now.line == 0 ||
               (now.file == before.file ? now.line > before.line : now.file == labNames().source);
    }

    // Scores a copy that compiles. Returns true if it is not worth trying other edits.
    bool grade(const Build& build, Repair repair) {
        gradingsLeft--;
        repair.report = blankReport(context.lab);
        takeResults(repair.report, build.runSuites({context.lab.exerciseIds()}).byVariant.at(0));
        const bool isSettled = nextStep(repair.report).kind != NextStep::Kind::fix ||
                               repair.edits.back().isAtLeast(Likelihood::certain);
        if (!best || repair.report.score() > best->report.score()) best = std::move(repair);
        return isSettled;
    }

    const RepairContext& context;
    std::optional<Repair> best;
    std::set<std::string> seen;
    int compilesLeft = maxCompiles;
    int gradingsLeft = maxGradings;
};

}  // namespace

std::optional<Repair> repairSyntax(const RepairContext& context) {
    return SyntaxRepairer(context).findRepair();
}

}  // namespace nqlab
