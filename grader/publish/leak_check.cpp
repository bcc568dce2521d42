#include "publish/leak_check.hpp"

#include <algorithm>
#include <set>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/kit.hpp"
#include "engine/syntax/parsed_file.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"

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

using Words = std::vector<std::string>;

bool has(const ParsedFile& code, const Words& words) {
    const auto says = [](const Token& token, const std::string& word) {
        return token.text == word;
    };
    return std::search(code.tokens.begin(), code.tokens.end(), words.begin(), words.end(), says) !=
           code.tokens.end();
}

// Every answer calls something or decides something. A stub does neither.
bool isWritten(const ParsedFile& code, const ParsedFunction& function) {
    for (std::size_t at = function.body.first; at < function.body.last; at++) {
        if (code.at(at) == "throw") return false;
        if (code.at(at) == ")" && code.at(at + 1) == ";") return true;
        if (isOneOf(code.at(at), {"if", "for", "while"}) && code.at(at + 1) == "(") return true;
    }
    return false;
}

// The tokens of the longer statements; of an if or a loop, only the head.
void addTellingCode(const ParsedFile& code, const Statement& statement, std::set<Words>& telling) {
    constexpr std::size_t shortestTelling = 8;
    for (const Statement& part : statement.parts) addTellingCode(code, part, telling);
    Words words;
    const std::size_t end = statement.parts.empty() ? statement.last + 1 : statement.parts[0].first;
    for (std::size_t at = statement.first; at < end; at++) words.emplace_back(code.at(at));
    if (words.size() >= shortestTelling) telling.insert(words);
}

bool isSecret(const ParsedFunction& function) {
    return function.isQualified && function.owner == studentClass &&
           std::ranges::count(secretFunctions, function.name) > 0;
}

// What students are to work out.
struct Answers {
    std::set<std::string> functions = {};
    std::set<Words> lines = {};  // from the solutions in reference/
};

std::vector<fs::path> solutionsOf(const LabPaths& paths) {
    const fs::path steps = paths.lab / "reference/steps";
    std::vector<fs::path> files = canRead(steps) ? listFolder(steps) : std::vector<fs::path>();
    files.push_back(steps.parent_path());
    for (fs::path& file : files) file /= sourceName;
    std::erase_if(files, std::not_fn(canRead));
    return files;
}

// An instructor may hand out one of the lab's functions ready written, but no optional exercise's.
Answers answersTo(const Grader& grader, const ParsedFile& skeleton) {
    Answers answers;
    for (const auto& [name, stub] : givenBodies) answers.functions.insert(name);
    for (const fs::path& file : solutionsOf(grader.paths())) {
        const ParsedFile solution("", decodeSource(readFile(file)).text);
        for (const ParsedFunction& function : solution.functions) {
            answers.functions.insert(function.name);
            addTellingCode(solution, function.body, answers.lines);
        }
    }
    for (const ParsedFunction& function : skeleton.functions) {
        const bool mayBeGiven = givenBodies.contains(function.name) && !isSecret(function);
        if (mayBeGiven && isWritten(skeleton, function)) answers.functions.erase(function.name);
    }
    for (const auto* exercises : {&grader.lab().exercises, &grader.lab().switchedOff}) {
        for (const Exercise& exercise : *exercises)
            answers.functions.insert(exercise.calls.begin(), exercise.calls.end());
    }
    return answers;
}

void checkText(const std::string& path, const std::string& content, const Answers& answers) {
    const ParsedFile code = readAsCode(decodeText(content).text);
    // Only the skeleton may define the secret functions at all, even as stubs.
    const std::vector<std::string>& secret = secretFunctions;
    const auto stubs = path == "student/nqueens.cpp" ? std::ssize(secret) : 0;
    if (std::ranges::count_if(code.functions, isSecret) > stubs)
        refuseLeak(path, "it defines " + join(secret, " or "));
    // The tests and the grader have stand-ins with the same names, but in classes of their own.
    const bool isMachinery =
        path.starts_with(internalsFolder) && kindOfName(path) != FileKind::plainText;
    for (const ParsedFunction& function : code.functions) {
        const bool isTheLabs = function.owner == studentClass || !isMachinery;
        if (isTheLabs && answers.functions.contains(function.name) && isWritten(code, function))
            refuseLeak(path, "it defines " + function.name);
    }
    if (std::ranges::count_if(answers.lines, [&](const Words& line) { return has(code, line); }) >
        1)
        refuseLeak(path, "it has lines of a solution in reference/");
}

void checkSkeleton(const Grader& grader) {
    const GradedWork graded = grader.grade(filesAt(grader.paths().lab / "student"));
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
        answersTo(grader, {"", decodeSource(files.at("student/nqueens.cpp")).text});
    for (const auto& [path, content] : files) {
        // These are copies of the files in student/.
        if (!path.starts_with(std::string(internalsFolder) + "/student/"))
            checkText(path, content, answers);
    }
}

}  // namespace nqlab
