#include "hosts/browser/judge/differences.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/compile/diagnostics.hpp"
#include "engine/model/student_code.hpp"
#include "engine/score/next_step.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

// Names that the site's prelude declares and nqlab's does not, each with its header.
const std::vector<std::pair<std::string, std::string>> preludeNames = {
    {"set", "set"},
    {"map", "map"},
    {"stack", "stack"},
    {"queue", "queue"},
    {"unordered_set", "unordered_set"},
    {"unordered_map", "unordered_map"},
    {"stringstream", "sstream"},
    {"setw", "iomanip"},
    {"this_thread", "thread"},
    {"ofstream", "fstream"},
    {"assert", "cassert"},
    {"memset", "cstring"}};

// Is the word used as the standard library's, and not as a name of the student's own?
bool usesFromLibrary(const StudentCode& student, std::string_view word) {
    for (const ParsedFile* code : student.files()) {
        for (const Cursor at : code->all()) {
            const bool isOwn = at.variable() != nullptr || at.follows(".", "->");
            if (!at.is(word) || isOwn || student.locate(std::string(word)).line > 0) continue;
            if ((at - 2).is("std") || (at + 1).isWord() || at.precedes("<", "(", "::")) return true;
        }
    }
    return false;
}

bool shiftsALong(const ParsedFile& code) {
    for (const Cursor at : code.all()) {
        if (at.is("1L", "1UL") && at.precedes("<<")) return true;
    }
    return false;
}

}  // namespace

std::vector<std::string> differencesIn(const GradedWork& graded) {
    if (!graded.submission) return {};
    const Submission& work = *graded.submission;
    const std::vector<std::string> included =
        systemIncludes(work.source + work.header.value_or(""));
    const auto includes = [&](std::string_view name) { return among(included, name); };

    std::vector<std::string> found;
    const auto warnIf = [&](bool applies, const std::string& difference) {
        if (applies)
            found.push_back("Your instructor's grader may differ from this page. Here, " +
                            difference + ".");
    };

    const StudentCode code(work);
    warnIf(code.uses("catch"), "an exception cannot be caught, so every throw ends the run");
    warnIf(code.uses("longjmp"), "a longjmp ends the run");
    for (const std::string& header : included) {
        warnIf(graded.build && isNewStandardHeader(header),
               "<" + header + "> works, but an older compiler does not have it");
    }
    warnIf(shiftsALong(code.source), "a long has only 32 bits");
    warnIf(code.usesChance(), "random numbers come out otherwise");
    for (const auto& [word, header] : preludeNames) {
        warnIf(usesFromLibrary(code, word) && !includes(header) && !includes("stdc++.h") &&
                   !includes(header.substr(1) + ".h"),
               join({word, " works without #include <", header, ">; add that line"}, ""));
    }
    warnIf(containsAny(graded.report.refusal.quoted, {"variable-sized", "cannot be narrowed"}),
           "the compiler is clang, which refuses this although g++ allows it");
    warnIf(
        nextStep(graded.report).mistake() == BasicMistake::endlessRecursion && !graded.report.slip,
        "calls may nest only 800 deep, which a usual search never nears");
    return found;
}

}  // namespace nqlab
