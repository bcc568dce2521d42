// libFuzzer target: all that splits and edits a student's source.
#include <algorithm>
#include <cstdlib>

#include "engine/compile/checked_copy.hpp"
#include "engine/repair/variants.hpp"
#include "engine/syntax/test_file.hpp"
#include "engine/upload/source_text.hpp"
#include "tutor/replay/logging_copy.hpp"

namespace {

using namespace nqlab;

void require(bool holds) {
    if (!holds) std::abort();
}

std::ptrdiff_t linesIn(const std::string& text) {
    return std::count(text.begin(), text.end(), '\n');
}

void editEveryWay(const Submission& submission, std::size_t chosen) {
    const StudentCode files(submission);
    Edits edits = logicEdits(submission, {});
    edits.resize(std::min<std::size_t>(edits.size(), 60));
    require(linesIn(variantsOf(submission, edits).source) >= linesIn(submission.source));
    require(linesIn(loggingCopy(submission).source) >= linesIn(submission.source));
    if (const std::optional<Submission> copy = checkedCopy(submission))
        require(linesIn(copy->source) == linesIn(submission.source));

    const ParsedFile& code = *files.files()[chosen % 2];
    if (code.tokens.empty()) return;
    const Cursor at = code[chosen / 2 % code.tokens.size()];
    const CompileError error{files, at, "const '" + std::string(at.text()) + "'"};
    for (const Edits& mends : {syntaxEdits(error), omissions(error)}) {
        for (const Edit& edit : mends) {
            require(linesIn(applyEdit(submission, edit).source) >= linesIn(submission.source));
            describeChange(submission, edit);
            require(!edit.cause.empty());
        }
    }
}

// Takes the code both as an exercise's test.cpp and as the work that one calls.
void linkBothWays(const ParsedFile& code) {
    require(linesIn(linkedCopyOf(code, {})) > linesIn(std::string(code.text)));
    for (const ParsedFunction& function : code.functions) offersOf(code, {function.name});
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    std::vector<std::string> notes;
    const std::string tidy = tidySource(text, {}, notes);
    require(linesIn(tidy) >= linesIn(text));
    linkBothWays({"test.cpp", tidy});
    editEveryWay({tidy, "class NQueens { bool solve(); bool locationIsOK(Location) const; };"},
                 size);
    editEveryWay({"int f();", tidy}, size + 1);
    return 0;
}
