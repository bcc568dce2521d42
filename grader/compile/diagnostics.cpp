#include "compile/diagnostics.hpp"

#include <algorithm>
#include <csignal>

#include "compile/tools.hpp"
#include "kit/explain/finding.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

// Reads the "nqueens.cpp:12" in "nqueens.cpp:12:5: error" or "included from nqueens.cpp:12:".
SourceLine studentLineIn(const std::string& line) {
    for (const std::string file : {"nqueens.cpp", "nqueens.hpp"}) {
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

// Those of C++20 and later that some compiler which can build nqlab lacks.
bool isNewStandardHeader(const std::string& name) {
    return isOneOf(name, {"format", "print", "expected", "generator", "mdspan", "flat_map",
                          "flat_set", "spanstream", "stacktrace", "stdfloat", "syncstream",
                          "source_location", "stop_token", "memory_resource", "coroutine",
                          "inplace_vector", "text_encoding", "debugging"});
}

std::string firstErrors(const std::string& output) {
    constexpr std::size_t mostLines = 24;
    std::vector<std::string> kept;
    for (const std::string& line : splitLines(output)) {
        if (line.starts_with("compilation terminated") || line.ends_with(" generated.")) continue;
        if (kept.size() == mostLines) {
            kept.emplace_back("...");
            break;
        }
        kept.push_back(shorten(printable(line), 240));
    }
    return join(kept, "\n");
}

struct Cause {
    std::string text;
    SourceLine where;
};

// Slips that a compiler reports in words that no beginner would recognise.
std::optional<Cause> plainCause(const std::string& file, const std::string& text,
                                const SourceLine& error) {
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
    const std::string code = line.substr(0, line.find("//"));
    for (const char* quote : {"\u201C", "\u201D", "\u2018", "\u2019"}) {
        if (contains(code, quote)) {
            return Cause{
                "it has curly quotes, as a word processor or a web page writes them. Type them "
                "again as straight ones: \" or '.",
                error};
        }
    }
    return std::nullopt;
}

using Phrasebook = std::initializer_list<std::pair<const char*, const char*>>;

std::string translate(const std::string& line, Phrasebook phrases) {
    for (const auto& [compilers, ours] : phrases) {
        if (contains(line, compilers)) return ours;
    }
    return "";
}

std::string adviceOnFirstError(const std::string& output) {
    const std::size_t start = std::min(output.find("error: "), output.size());
    constexpr const char* brace = " A closing } is probably missing, somewhere above that line.";
    constexpr const char* call = " Does a function there need () after its name?";
    constexpr const char* absent =
        " Check the header's spelling; one of your own must be sent with nqueens.cpp.";
    return translate(output.substr(start, output.find('\n', start) - start),
                     {{"No such file", absent},
                      {"file not found", absent},
                      {"qualified-id in declaration", brace},
                      {"definition is not allowed here", brace},
                      {"expected '}'", brace},
                      {"non-static member function", call},
                      {"::)()", call},
                      {"did you mean 'std::", " Names such as cout need std:: before them."},
                      {"'cout'", " For cout, #include <iostream> and write std::cout."}});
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

SourceLine firstErrorLine(const std::string& output) {
    SourceLine latest;
    for (const std::string& line : splitLines(output)) {
        const SourceLine here = studentLineIn(line);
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

bool lacksRoom(const std::string& output) {
    const std::vector<std::string> lines = splitLines(output);
    return std::any_of(lines.begin(), lines.end(), [](const std::string& line) {
        return !isQuotedSource(line) && !contains(line, "#error") &&
               (contains(line, "No space left on device") || contains(line, "quota exceeded"));
    });
}

bool blamesStudentLine(const std::string& output) {
    const std::string error = firstError(output);
    const bool compilerBroke = contains(error, "internal compiler error") ||
                               contains(error, "PCH") || contains(error, "precompiled");
    return !error.empty() && !compilerBroke && !lacksRoom(output) &&
           firstErrorLine(output.substr(0, output.find(error) + error.size())).line > 0;
}

std::vector<std::string> likelySlips(const std::string& output) {
    constexpr std::size_t mostSlips = 2;
    constexpr const char* assignment = "has = in a condition; comparing is ==";
    std::vector<std::string> slips;
    for (const std::string& line : splitLines(output)) {
        const SourceLine where = studentLineIn(line);
        const std::string slip =
            translate(line, {{"assignment used as truth value", assignment},
                             {"assignment as a condition", assignment},
                             {"[-Wempty-body]", "has a ; straight after its condition"},
                             {"uninitialized]", "reads a variable that was never set"},
                             {"[-Wunused-value]", "works out a value, and drops it"}});
        if (where.line == 0 || slip.empty() || slips.size() == mostSlips) continue;
        slips.push_back(where.file + ":" + std::to_string(where.line) + " " + slip + ".");
    }
    return slips;
}

std::optional<Refusal> limitRefusal(const Outcome& outcome) {
    if (outcome.status == 0) return std::nullopt;
    const auto says = [&outcome](std::initializer_list<const char*> phrases) {
        const std::string lower = lowerCase(outcome.output);
        return std::any_of(phrases.begin(), phrases.end(),
                           [&](const char* phrase) { return contains(lower, phrase); });
    };
    std::string limit;
    if (says({"cpu time limit exceeded"}) || outcome.status == 128 + SIGXCPU) {
        limit = std::to_string(limits::compilerSeconds) + " seconds of processor time";
    } else if (says({"out of memory allocating", "memory exhausted", "error: out of memory"})) {
        limit = std::to_string(limits::compilerMebibytes) + " MiB of memory";
    } else if (says({"file size limit exceeded"})) {
        limit = std::to_string(limits::compilerOutputMebibytes) + " MiB of output";
    } else {
        return std::nullopt;
    }
    return Refusal{Status::rejected,
                   kit::wrap("Compiling your code went past the limit of " + limit +
                             ". Look for a huge array, or a macro, template or #include that "
                             "uses itself.")};
}

Refusal compileRefusal(const std::string& output, const Submission& submission) {
    const SourceLine error = firstErrorLine(output);
    const std::string missing = missingHeader(output);
    if (isNewStandardHeader(missing)) {
        return {Status::graderError,
                kit::wrap("This code cannot be graded here, so it has no score: it includes <" +
                          missing +
                          ">, a standard header that this machine's compiler lacks. Take that "
                          "header out, or grade it with an nqlab built by a newer compiler."),
                error};
    }
    std::optional<Cause> cause = plainCause("nqueens.cpp", submission.source, error);
    if (!cause) cause = plainCause("nqueens.hpp", submission.header.value_or(""), error);
    const SourceLine where = cause ? cause->where : error;
    std::string lead = "Your code does not compile.";
    if (where.line > 0) {
        const std::string place = where.file + ", line " + std::to_string(where.line);
        lead += cause ? " In " + place + ", " + cause->text
                      : " The first error is in " + place + "; later ones may only be its echoes." +
                            adviceOnFirstError(output);
    }
    return {Status::compileError, kit::wrap(lead) + "\n\n" + firstErrors(output), where};
}

Refusal interfaceRefusal(const std::string& output) {
    std::vector<std::string> errors;
    for (const std::string& line : splitLines(output)) {
        const std::size_t at = line.find("error: ");
        if (at != std::string::npos) errors.push_back(line.substr(at));
    }
    return {Status::compileError,
            kit::wrap("Your code compiles, but the tests cannot call it. nqueens.cpp must include "
                      "nqueens.hpp, and the class NQueens must keep its constructor and the given "
                      "functions, with their names, parameters and return types.") +
                "\n\n" + firstErrors(join(errors, "\n"))};
}

Refusal linkRefusal(const std::string& output) {
    std::vector<std::string> missing;
    for (const std::string& line : splitLines(output)) {
        const std::string name = shorten(printableLine(missingName(line)), 120);
        if (!name.empty() && !name.starts_with("vtable for")) missing.push_back(name);
    }
    std::sort(missing.begin(), missing.end());
    missing.erase(std::unique(missing.begin(), missing.end()), missing.end());
    if (missing.empty()) {
        return {Status::compileError, "Your code does not link.\n\n" + firstErrors(output)};
    }
    return {Status::compileError,
            kit::wrap("Your code never defines " + listSome(missing, 6) + ".") + "\n\n" +
                kit::wrap("A function that is declared needs a body in nqueens.cpp, with the same "
                          "name and parameters. Was it deleted or commented out, or is NQueens:: "
                          "missing before its name?")};
}

}  // namespace nqlab
