// Looks for solutions in what students are about to get.
#include <algorithm>
#include <set>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/kit.hpp"
#include "engine/syntax/parsed_file.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"
#include "publish/shipment.hpp"

namespace nqlab {
namespace {

[[noreturn]] void refuseLeak(const std::string& file, const std::string& reason) {
    throw GraderError("nothing was written, because " + file +
                      " would give a solution away: " + reason);
}

// Any text, read as C++. A solution may stand in a comment, a quotation or prose, so the marks that
// would hide it are left out.
ParsedFile readAsCode(std::string text) {
    for (const char* mark : {"\\n", "\\t", "//", "/*", "*/", "\"", "'", "#"})
        text = replaceAll(text, mark, " ");
    return {"", text};
}

// The tokens, each between spaces, so that one such text can be searched for in another.
std::string spacedTokens(Span code) {
    std::string text = " ";
    for (const Cursor at : code) text.append(at.text()).append(" ");
    return text;
}

// Every answer calls something or decides something. A stub does neither.
bool isWritten(const ParsedFunction& function) {
    for (Cursor at = function.body.first; at < function.body.last; ++at) {
        if (at.is("throw")) return false;
        if (at.is(")") && at.precedes(";")) return true;
        if (at.is("if", "for", "while") && at.precedes("(")) return true;
    }
    return false;
}

// Collects the statements that are long enough to give an answer away. Of an if or a loop, only the
// head is taken.
void addTellingCode(const Statement& statement, std::set<std::string>& telling) {
    constexpr std::size_t shortestTelling = 8;
    for (const Statement& part : statement.parts) addTellingCode(part, telling);
    const Span own{statement.first,
                   statement.parts.empty() ? statement.last : statement.parts[0].first - 1};
    if (own.size() >= shortestTelling) telling.insert(spacedTokens(own));
}

bool isSecret(const ParsedFunction& function) {
    return function.isQualified && function.owner == studentClass &&
           among(secretFunctions, function.name);
}

// What students are to work out.
struct Answers {
    std::set<std::string> functions;
    std::set<std::string> lines;  // from the solutions in reference/
};

std::vector<fs::path> solutionFiles() {
    const fs::path steps = labPaths().lab / "reference/steps";
    std::vector<fs::path> files = canRead(steps) ? listFolder(steps) : std::vector<fs::path>();
    files.push_back(steps.parent_path());
    for (fs::path& file : files) file /= sourceName;
    std::erase_if(files, std::not_fn(canRead));
    return files;
}

// An instructor may hand out one of the lab's functions ready written, but no optional exercise's.
Answers answersTo(const Lab& lab, const ParsedFile& skeleton) {
    Answers answers;
    for (const auto& [name, stub] : givenBodies) answers.functions.insert(name);
    for (const fs::path& file : solutionFiles()) {
        const ParsedFile solution("", decodeSource(readFile(file)).text);
        for (const ParsedFunction& function : solution.functions) {
            answers.functions.insert(function.name);
            addTellingCode(function.body, answers.lines);
        }
    }
    for (const ParsedFunction& function : skeleton.functions) {
        const bool mayBeGiven = givenBodies.contains(function.name) && !isSecret(function);
        if (mayBeGiven && isWritten(function)) answers.functions.erase(function.name);
    }
    for (const auto* exercises : {&lab.exercises, &lab.switchedOff}) {
        for (const Exercise& exercise : *exercises) {
            answers.functions.insert(exercise.calls.begin(), exercise.calls.end());
            answers.functions.insert(exercise.declared.begin(), exercise.declared.end());
        }
    }
    return answers;
}

void checkText(const std::string& path, const std::string& content, const Answers& answers) {
    const ParsedFile code = readAsCode(decodeText(content).text);
    // Only the skeleton may define the secret functions at all, even as stubs.
    const auto stubs = path == "student/nqueens.cpp" ? std::ssize(secretFunctions) : 0;
    if (std::ranges::count_if(code.functions, isSecret) > stubs)
        refuseLeak(path, "it defines " + join(secretFunctions, " or "));
    // The tests and the grader have stand-ins with the same names, but in classes of their own.
    const bool isMachinery = isInternal(path) && kindOfName(path) != FileKind::plainText;
    for (const ParsedFunction& function : code.functions) {
        // So may a test.cpp, where students can read it. A stand-in with no loop is no answer.
        const bool isStandIn =
            isMachinery || (baseName(path) == "test.cpp" && !function.owner.empty() &&
                            !function.body.has("for", "while"));
        const bool isTheLabs = function.owner == studentClass || !isStandIn;
        if (isTheLabs && answers.functions.contains(function.name) && isWritten(function))
            refuseLeak(path, "it defines " + function.name);
    }
    const std::string text = spacedTokens(code.all());
    const auto isQuoted = [&](const std::string& line) { return contains(text, line); };
    if (std::ranges::count_if(answers.lines, isQuoted) > 1)
        refuseLeak(path, "it has lines of a solution in reference/");
}

void checkSkeleton(const Grader& grader) {
    const GradedWork graded = grader.grade(filesAt(labPaths().lab / "student"));
    if (!graded.build)
        throw GraderError("the skeleton in student/ does not grade: " + graded.report.message());
    const std::string reason = graded.report.score() > 0
                                   ? "it scores " + std::to_string(graded.report.score())
                                   : kit::revealsSolution([&](const std::string& scenario) {
                                         return graded.build->play(scenario);
                                     });
    if (!reason.empty()) refuseLeak("student/nqueens.cpp", reason);
}

}  // namespace

void requireNoSolution(const Bundle& files, const Grader& grader) {
    checkSkeleton(grader);
    const Answers answers =
        answersTo(grader.lab(), {"", decodeSource(files.at("student/nqueens.cpp")).text});
    for (const auto& [path, content] : files) {
        // These are copies of the files in student/.
        if (!path.starts_with(".nqlab/student/")) checkText(path, content, answers);
    }
}

}  // namespace nqlab
