#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"
#include "core/slips/repair.hpp"
#include "core/slips/syntax_edits.hpp"
#include "core/source/diagnostics.hpp"

namespace nqlab {
namespace {

// Each edit costs a compile here, since a syntax error can spoil whatever follows it.
constexpr std::size_t maxEdits = 3;
constexpr std::size_t maxTriesForOneError = 12;
constexpr int maxCompiles = 20;
constexpr int maxGradings = 3;
constexpr std::size_t maxTokensToMend = 3'000;

// A copy that does not compile yet.
struct Draft {
    Submission submission;
    std::string errors;
    Repair done = {};
};

// A linker names no line; the source's first token stands in for one.
std::optional<CompileError> locateError(const std::vector<ParsedFile>& files,
                                        const std::string& output) {
    const Place place = firstErrorLine(output);
    const ParsedFile& code = files[place.file == files[1].file ? 1 : 0];
    if (code.tokens.empty() || files[0].tokens.size() + files[1].tokens.size() > maxTokensToMend)
        return {};
    const std::string message = firstError(output);
    const std::vector<std::string> parts = split(message, ':');
    const int column =
        parts.size() > 2 && parts[0] == code.file ? parseInt(parts[2]).value_or(1) : 1;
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

    std::optional<Repair> mend() {
        const Draft original{context.submission,
                             context.host.attempt(context.submission, context.calls).output};
        std::optional<Draft> draft = original;
        while (draft && !best && draft->done.edits.size() < maxEdits)
            draft = tryEdits(*draft, false);
        // An odd edit that merely compiles is more likely a new mistake than what was meant.
        const auto isOdd = [](const Edit& edit) { return edit.oddness > 2; };
        if (best && (nextStep(best->report).kind != NextStep::Kind::fix ||
                     std::none_of(best->edits.begin(), best->edits.end(), isOdd))) {
            return best;
        }
        best.reset();
        compilesLeft = gradingsLeft = 3;
        tryEdits(original, true);
        return best;
    }

private:
    // Returns the first copy that got past this error only to meet a later one.
    std::optional<Draft> tryEdits(const Draft& draft, bool omit) {
        const std::vector<ParsedFile> files = parseFiles(draft.submission);
        const std::optional<CompileError> error = locateError(files, draft.errors);
        if (!error) return {};
        std::optional<Draft> further;
        std::size_t tries = 0;
        for (const Edit& edit : omit ? omissions(*error) : syntaxEdits(*error)) {
            Draft next{edited(draft.submission, edit), "", draft.done};
            if (!seen.insert(next.submission.source + *next.submission.header).second) continue;
            if (tries++ == maxTriesForOneError || gradingsLeft == 0 || compilesLeft-- <= 0) break;
            next.done.edits.push_back(edit);
            next.done.changes.push_back(describeChange(draft.submission, edit));
            const Attempt attempt = context.host.attempt(next.submission, context.calls);
            if (attempt.build && grade(*attempt.build, next.done)) break;
            next.errors = attempt.output;
            if (attempt.build || further || !getsPast(next.errors, draft.errors)) continue;
            further = std::move(next);
            if (edit.oddness <= 0) break;
        }
        return further;
    }

    static bool getsPast(const std::string& errors, const std::string& earlier) {
        const Place now = firstErrorLine(errors);
        const Place before = firstErrorLine(earlier);
        return now.line == 0 ||
               (now.file == before.file ? now.line > before.line : now.file == labNames().source);
    }

    // True if no other edit could do better.
    bool grade(const Build& build, Repair repair) {
        gradingsLeft--;
        repair.report = blankReport(context.lab);
        takeResults(repair.report, build.runSuites({context.lab.exerciseIds()}).byVariant.at(0));
        const bool isSound =
            nextStep(repair.report).kind != NextStep::Kind::fix || repair.edits.back().oddness < 0;
        if (!best || repair.report.score() > best->report.score()) best = std::move(repair);
        return isSound;
    }

    const RepairContext& context;
    std::optional<Repair> best;
    std::set<std::string> seen;
    int compilesLeft = maxCompiles;
    int gradingsLeft = maxGradings;
};

}  // namespace

std::optional<Repair> repairSyntax(const RepairContext& context) {
    return SyntaxRepairer(context).mend();
}

}  // namespace nqlab
