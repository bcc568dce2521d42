#include "engine/compile/diagnostics.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/syntax/tokens.hpp"

namespace nqlab {
namespace {

// Reads the "a.cpp:12" in "a.cpp:12:5: error" or "included from a.cpp:12:".
Place studentLineIn(const std::string& line) {
    for (const std::string& file : {sourceName, headerName}) {
        const std::size_t at = line.find(file + ":");
        if (at == std::string::npos) continue;
        const std::size_t start = at + file.size() + 1;
        const std::optional<int> number =
            parseInt(line.substr(start, line.find_first_of(":,", start) - start));
        if (number > 0) return {file, *number};
    }
    return {};
}

bool isQuotedSource(const std::string& line) {
    return line.starts_with(" ") && contains(line, " | ");
}

// The header that an error says is not there, or "".
std::string missingHeader(const std::string& error) {
    const std::string lead = "fatal error: ";
    const std::size_t end = std::min(error.find(": No such file"), error.find("' file not found"));
    const std::size_t start = error.find(lead);
    if (end == std::string::npos || start > end) return "";
    return replaceAll(error.substr(start + lead.size(), end - start - lead.size()), "'", "");
}

std::string excerptOf(const std::string& output) {
    constexpr std::size_t maxLines = 24;
    std::vector<std::string> kept;
    for (const std::string& line : splitLines(output)) {
        if (line.starts_with("compilation terminated") || line.ends_with(" generated.")) continue;
        // These lines say how the grader's own files came to include the student's.
        if (!isQuotedSource(line) && containsAny(line, {"unit.cpp", "companions.inc"})) continue;
        if (kept.size() == maxLines) {
            kept.emplace_back("...");
            break;
        }
        kept.push_back(shorten(printable(line), 240));
    }
    return join(kept, "\n");
}

// Two slips that a compiler reports in words that no beginner would recognise. Returns "" if the
// file has neither. Otherwise `place`, which is that of the first error, moves to the slip.
std::string plainCause(const std::string& file, const std::string& text, Place& place) {
    std::string errorLine;
    int number = 0;
    for (const std::string& line : splitLines(text)) {
        if (isSameLine({file, ++number}, place)) errorLine = line;
        if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>") || line == "=======") {
            place = {file, number};
            return "it still has the markers of a git merge conflict (<<<<<<<, =======, >>>>>>>). "
                   "Keep the lines that you want, and delete the markers.";
        }
    }
    for (const Token& token : tokenize(errorLine)) {
        if (token.kind != Token::Kind::literal &&
            containsAny(token.text, {"\u201C", "\u201D", "\u2018", "\u2019"}))
            return "it has curly quotes, as a word processor or a web page writes them. Type them "
                   "again as straight ones: \" or '.";
    }
    return "";
}

// What the student is told if a message has any of the compilers' phrases. The first match counts.
struct Translation {
    std::vector<std::string> phrases;
    std::string meaning;
};

const std::vector<Translation> errorAdvice = {
    {{"No such file", "file not found"},
     " Check the header's spelling; one of your own must be sent too."},
    {{"qualified-id in declaration", "definition is not allowed here", "expected '}'"},
     " A closing } is probably missing, somewhere above that line."},
    {{"non-static member function", "::)()", "forget the '()'"},
     " Does a function there need () after its name?"},
    {{"no matching function for call", "no matching member function", "arguments to function"},
     " A function there is given the wrong number or kind of values. Compare the call with its "
     "declaration."},
    {{"return-statement with no value", "should return a value"},
     " That function gives an answer, so its return needs a value."},
    {{"primary-expression before 'int'", "for function-style cast"},
     " A type belongs where a name is declared, not where it is used."},
    {{"did you mean 'std::", "'vector'", "'string'"},
     " The standard library's names need std:: before them."},
    {{"'cout'"}, " For cout, #include <iostream> and write std::cout."},
    {{"was not declared in this scope", "undeclared identifier"},
     " A name there is not known at that place. Check its spelling, and whether it is declared, "
     "with a type, above that line and in a block that is still open."}};

const std::vector<Translation> warningMeanings = {
    {{"assignment used as truth value", "assignment as a condition"},
     "has a condition that changes a variable"},
    {{"[-Wempty-body]"}, "has a ; straight after its condition"},
    {{"[-Wshadow"}, "declares a variable that hides an outer one of the same name"},
    {{"[-Wunused-value]"}, "works out a value, and drops it"}};

std::string translate(const std::string& message, const std::vector<Translation>& translations) {
    for (const auto& [phrases, meaning] : translations) {
        if (containsAny(message, phrases)) return meaning;
    }
    return "";
}

std::string adviceOnFirstError(const std::string& output) {
    const std::size_t start = std::min(output.find("error: "), output.size());
    return translate(output.substr(start, output.find('\n', start) - start), errorAdvice);
}

// GNU ld writes `name' and gold 'name'; lld and Apple's linker have ways of their own.
std::string missingName(const std::string& line) {
    for (const std::string lead : {"undefined reference to ", "undefined symbol: "}) {
        const std::size_t at = line.find(lead);
        if (at == std::string::npos) continue;
        const std::string name = line.substr(at + lead.size());
        return name.ends_with("'") && name.size() > 2 ? name.substr(1, name.size() - 2) : name;
    }
    const std::vector<std::string> quoted = split(line, '"');
    return quoted.size() == 3 && line.ends_with("referenced from:") ? quoted[1] : "";
}

}  // namespace

Place firstErrorLine(const std::string& output) {
    Place latest;
    for (const std::string& line : splitLines(output)) {
        const Place here = studentLineIn(line);
        if (here.line > 0) latest = here;
        if (contains(line, "error: ") && latest.line > 0) break;
    }
    return latest;
}

std::string firstError(const std::string& output) {
    for (const std::string& line : splitLines(output)) {
        if (contains(line, "error: ") && !isQuotedSource(line)) return line;
    }
    return "";
}

std::vector<Place> linesNamedIn(const std::string& output) {
    std::vector<Place> places;
    for (const std::string& line : splitLines(output)) {
        if (Place place = studentLineIn(line); place.line > 0) places.push_back(std::move(place));
    }
    return places;
}

bool blamesPrelude(const std::string& output) {
    return containsAny(firstError(output), {"is ambiguous", "as different kind of"});
}

bool isNewStandardHeader(const std::string& name) {
    return isOneOf(name, {"format", "print", "expected", "generator", "mdspan", "flat_map",
                          "flat_set", "spanstream", "stacktrace", "stdfloat", "syncstream",
                          "source_location", "stop_token", "memory_resource", "coroutine",
                          "inplace_vector", "text_encoding", "debugging"});
}

bool reportsFullDisk(const std::string& output) {
    for (const std::string& line : splitLines(output)) {
        if (containsAny(line, {"No space left on device", "quota exceeded"}) &&
            !isQuotedSource(line) &&
            (studentLineIn(line).line == 0 || contains(line, "fatal error")))
            return true;
    }
    return false;
}

bool blamesStudentLine(const std::string& output) {
    const std::string error = firstError(output);
    const bool compilerBroke =
        containsAny(error, {"internal compiler error", "PCH", "precompiled"});
    return !error.empty() && !compilerBroke && !reportsFullDisk(output) &&
           firstErrorLine(output.substr(0, output.find(error) + error.size())).line > 0;
}

std::vector<Warning> tellingWarnings(const std::string& output) {
    constexpr std::size_t maxWarnings = 3;
    std::vector<Warning> warnings;
    for (const std::string& line : splitLines(output)) {
        const Place where = studentLineIn(line);
        const std::string meaning = translate(line, warningMeanings);
        if (where.line > 0 && !meaning.empty() && warnings.size() < maxWarnings)
            warnings.push_back({where, fmt::format("{}:{} {}.", where.file, where.line, meaning),
                                contains(line, "[-Wshadow")});
    }
    return warnings;
}

Refusal compileRefusal(const std::string& output, const Submission& submission) {
    Place place = firstErrorLine(output);
    const std::string missing = missingHeader(firstError(output));
    if (isNewStandardHeader(missing)) {
        return {Status::graderError,
                "This code cannot be graded here, so it has no score: it includes <" + missing +
                    ">, a standard header that this machine's compiler lacks. Take that "
                    "header out, or grade it with an nqlab built by a newer compiler.",
                "", place};
    }
    std::string cause = plainCause(sourceName, submission.source, place);
    if (cause.empty()) cause = plainCause(headerName, submission.header.value_or(""), place);
    std::string text = "Your code does not compile.";
    if (!cause.empty()) {
        text += fmt::format(" In {}, line {}, {}", place.file, place.line, cause);
    } else if (place.line > 0) {
        text += fmt::format(
            " The first error is in {}, line {}; any later ones may only be its echoes.{}",
            place.file, place.line, adviceOnFirstError(output));
    }
    return {Status::compileError, text, excerptOf(output), place};
}

// The errors are about the grader's adapter, so the student gets only the names in them.
Refusal interfaceRefusal(const std::string& output) {
    std::string text =
        "Your code compiles, but the tests cannot call it. nqueens.cpp must include nqueens.hpp, "
        "and the class NQueens must keep its constructor and the given functions, with their "
        "names, parameters and return types.";
    for (const auto& [name, stub] : givenBodies) {
        if (contains(firstError(output), name)) text += " Look at " + name + " first.";
    }
    return {Status::compileError, text};
}

std::vector<std::string> missingNames(const std::string& output) {
    std::set<std::string> missing;
    for (const std::string& line : splitLines(output)) {
        const std::string name = shorten(printableLine(missingName(line)), 120);
        if (!name.empty() && !name.starts_with("vtable for")) missing.insert(name);
    }
    return {missing.begin(), missing.end()};
}

Refusal linkRefusal(const std::string& output) {
    const std::vector<std::string> missing = missingNames(output);
    if (missing.empty()) {
        return {Status::compileError, "Your code does not link.", excerptOf(output)};
    }
    return {Status::compileError, "Your code never defines " + joinWithAnd(missing, 6) +
                                      ". A function that is declared needs a body in nqueens.cpp, "
                                      "with the same name and parameters. Was it deleted or "
                                      "commented out, or is NQueens:: missing before its name?"};
}

}  // namespace nqlab
