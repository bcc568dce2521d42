#include "engine/compile/diagnostics.hpp"

#include <algorithm>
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
        const std::string rest = line.substr(at + file.size() + 1);
        const std::optional<int> number = parseInt(rest.substr(0, rest.find_first_of(":,")));
        if (number > 0) return {file, *number};
    }
    return {};
}

bool isQuotedSource(const std::string& line) {
    return line.starts_with(" ") && contains(line, " | ");
}

// The header that the first error says is not there, or "".
std::string missingHeader(const std::string& output) {
    const std::string error = firstError(output);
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

struct Cause {
    std::string text;
    Place where;
};

// Slips that a compiler reports in words that no beginner would recognise.
std::optional<Cause> plainCause(const std::string& file, const std::string& text,
                                const Place& error) {
    const std::vector<std::string> lines = splitLines(text);
    for (int number = 1; number <= std::ssize(lines); number++) {
        const std::string& line = lines[static_cast<std::size_t>(number) - 1];
        if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>") || line == "=======") {
            return Cause{
                "it still has the markers of a git merge conflict (<<<<<<<, =======, >>>>>>>). "
                "Keep the lines that you want, and delete the markers.",
                {file, number}};
        }
    }
    if (error.file != file || error.line > std::ssize(lines)) return std::nullopt;
    const std::string& line = lines[static_cast<std::size_t>(error.line) - 1];
    const std::vector<Token> tokens = tokenize(line);
    for (const char* quote : {"\u201C", "\u201D", "\u2018", "\u2019"}) {
        const auto hasIt = [quote](const Token& token) {
            return token.kind != Token::Kind::literal && contains(token.text, quote);
        };
        if (std::any_of(tokens.begin(), tokens.end(), hasIt)) {
            return Cause{
                "it has curly quotes, as a word processor or a web page writes them. Type them "
                "again as straight ones: \" or '.",
                error};
        }
    }
    return std::nullopt;
}

using Translations = std::initializer_list<std::pair<const char*, const char*>>;

std::string translate(const std::string& line, Translations phrases) {
    for (const auto& [theirWords, ourWords] : phrases) {
        if (contains(line, theirWords)) return ourWords;
    }
    return "";
}

std::string adviceOnFirstError(const std::string& output) {
    const std::size_t start = std::min(output.find("error: "), output.size());
    constexpr const char* brace = " A closing } is probably missing, somewhere above that line.";
    constexpr const char* call = " Does a function there need () after its name?";
    constexpr const char* absent =
        " Check the header's spelling; one of your own must be sent too.";
    constexpr const char* arguments =
        " A function there is given the wrong number or kind of values. Compare the call with its "
        "declaration.";
    constexpr const char* answer = " That function gives an answer, so its return needs a value.";
    constexpr const char* unknown =
        " A name there is not known at that place. Check its spelling, and whether it is declared, "
        "with a type, above that line and in a block that is still open.";
    constexpr const char* library = " The standard library's names need std:: before them.";
    constexpr const char* type = " A type belongs where a name is declared, not where it is used.";
    return translate(output.substr(start, output.find('\n', start) - start),
                     {{"No such file", absent},
                      {"file not found", absent},
                      {"qualified-id in declaration", brace},
                      {"definition is not allowed here", brace},
                      {"expected '}'", brace},
                      {"non-static member function", call},
                      {"::)()", call},
                      {"forget the '()'", call},
                      {"no matching function for call", arguments},
                      {"no matching member function", arguments},
                      {"arguments to function", arguments},
                      {"return-statement with no value", answer},
                      {"should return a value", answer},
                      {"primary-expression before 'int'", type},
                      {"for function-style cast", type},
                      {"did you mean 'std::", library},
                      {"'vector'", library},
                      {"'string'", library},
                      {"'cout'", " For cout, #include <iostream> and write std::cout."},
                      {"was not declared in this scope", unknown},
                      {"undeclared identifier", unknown}});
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
    const std::string error = firstError(output);
    return contains(error, "is ambiguous") || contains(error, "as different kind of");
}

bool involvesLibrary(const std::string& output) {
    return blamesPrelude(output) || contains(output, "/include/");
}

bool isNewStandardHeader(const std::string& name) {
    return isOneOf(name, {"format", "print", "expected", "generator", "mdspan", "flat_map",
                          "flat_set", "spanstream", "stacktrace", "stdfloat", "syncstream",
                          "source_location", "stop_token", "memory_resource", "coroutine",
                          "inplace_vector", "text_encoding", "debugging"});
}

bool reportsFullDisk(const std::string& output) {
    const std::vector<std::string> lines = splitLines(output);
    return std::any_of(lines.begin(), lines.end(), [](const std::string& line) {
        return !isQuotedSource(line) &&
               (studentLineIn(line).line == 0 || contains(line, "fatal error")) &&
               (contains(line, "No space left on device") || contains(line, "quota exceeded"));
    });
}

bool blamesStudentLine(const std::string& output) {
    const std::string error = firstError(output);
    const bool compilerBroke = contains(error, "internal compiler error") ||
                               contains(error, "PCH") || contains(error, "precompiled");
    return !error.empty() && !compilerBroke && !reportsFullDisk(output) &&
           firstErrorLine(output.substr(0, output.find(error) + error.size())).line > 0;
}

std::string Warning::text() const {
    return place.file + ":" + std::to_string(place.line) + " " + meaning + ".";
}

std::vector<Warning> tellingWarnings(const std::string& output) {
    constexpr std::size_t maxWarnings = 3;
    constexpr const char* assignment = "has a condition that changes a variable";
    std::vector<Warning> warnings;
    for (const std::string& line : splitLines(output)) {
        const Place where = studentLineIn(line);
        const std::string meaning = translate(
            line, {{"assignment used as truth value", assignment},
                   {"assignment as a condition", assignment},
                   {"[-Wempty-body]", "has a ; straight after its condition"},
                   {"[-Wshadow", "declares a variable that hides an outer one of the same name"},
                   {"[-Wunused-value]", "works out a value, and drops it"}});
        if (where.line > 0 && !meaning.empty() && warnings.size() < maxWarnings)
            warnings.push_back({where, meaning, contains(line, "[-Wshadow")});
    }
    return warnings;
}

Refusal compileRefusal(const std::string& output, const Submission& submission) {
    const Place error = firstErrorLine(output);
    const std::string missing = missingHeader(output);
    if (isNewStandardHeader(missing)) {
        return {Status::graderError,
                "This code cannot be graded here, so it has no score: it includes <" + missing +
                    ">, a standard header that this machine's compiler lacks. Take that "
                    "header out, or grade it with an nqlab built by a newer compiler.",
                "", error};
    }
    std::optional<Cause> cause = plainCause(sourceName, submission.source, error);
    if (!cause) cause = plainCause(headerName, submission.header.value_or(""), error);
    const Place where = cause ? cause->where : error;
    std::string lead = "Your code does not compile.";
    if (where.line > 0) {
        const std::string place = where.file + ", line " + std::to_string(where.line);
        lead += cause ? " In " + place + ", " + cause->text
                      : " The first error is in " + place +
                            "; any later ones may only be its echoes." + adviceOnFirstError(output);
    }
    return {Status::compileError, lead, excerptOf(output), where};
}

// The errors are about the grader's adapter, so the student gets only the names in them.
Refusal interfaceRefusal(const std::string& output) {
    std::string text =
        "Your code compiles, but the tests cannot call it. nqueens.cpp must include nqueens.hpp, "
        "and the class NQueens must keep its constructor and the given functions, with their "
        "names, "
        "parameters and return types.";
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
