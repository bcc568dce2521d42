#include "web/judge/differences.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/compile/diagnostics.hpp"
#include "core/report/next_step.hpp"
#include "core/source/functions.hpp"
#include "core/source/source_text.hpp"

namespace nqlab {

std::vector<std::string> differencesIn(const GradedWork& graded) {
    if (!graded.submission) return {};
    const Submission& work = *graded.submission;
    const std::vector<std::string> included =
        systemIncludes(work.source + work.header.value_or(""));
    const auto includes = [&](std::string_view name) {
        return std::count(included.begin(), included.end(), name) > 0;
    };

    std::vector<std::string> found;
    if (usesWord(work, "catch"))
        found.emplace_back("an exception cannot be caught, so every throw ends the run");
    if (usesWord(work, "longjmp")) found.emplace_back("a longjmp ends the run");
    for (const std::string& header : included) {
        if (graded.build && isNewStandardHeader(header))
            found.push_back("<" + header + "> works, but an older compiler does not have it");
    }
    if (usesWord(work, "long") &&
        (contains(work.source, "1L <<") || contains(work.source, "1UL <<"))) {
        found.emplace_back("a long has only 32 bits");
    }
    if (usesWord(work, "rand") || usesWord(work, "shuffle"))
        found.emplace_back("random numbers come out otherwise");
    for (const auto& [word, header] : {std::pair{"set", "set"},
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
                                       {"memset", "cstring"}}) {
        const std::string packed = withoutBlanks(work.source);
        const bool used = contains(packed, std::string("std::") + word) ||
                          contains(packed, word + std::string("<")) ||
                          (usesWord(work, word) && isOneOf(word, {"assert", "memset", "setw"}));
        if (used && !includes(header) && !includes("stdc++.h") &&
            !includes(std::string(header).substr(1) + ".h")) {
            found.push_back(
                join({word, " works without #include <", header, ">; add that line"}, ""));
        }
    }
    const std::string& errors = graded.report.refusal.quoted;
    if (contains(errors, "variable-sized") || contains(errors, "cannot be narrowed")) {
        found.emplace_back("the compiler is clang, which refuses this although g++ allows it");
    }
    if (nextStep(graded.report).mistake() == BasicMistake::endlessRecursion && !graded.report.slip)
        found.emplace_back("calls may nest only 800 deep, which a usual search never nears");
    for (std::string& sentence : found)
        sentence =
            join({"Your instructor's grader may differ from this page. Here, ", sentence, "."}, "");
    return found;
}

}  // namespace nqlab
