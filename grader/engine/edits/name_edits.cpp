// Edits for a function that a test.cpp calls, and that the student has written under another name.
#include <fmt/format.h>

#include "engine/edits/edit.hpp"
#include "engine/syntax/test_file.hpp"

namespace nqlab {

Edits nameEdits(const StudentCode& files, const std::vector<std::string>& wanted) {
    Edits edits;
    for (const std::string& name : wanted) {
        const ParsedFunction* function = misnamed(files.source, name, wanted);
        if (function == nullptr) continue;
        // Its helpers leave the class with it.
        const std::set<std::string> moved = files.withHelpers({function->name});
        Splices splices;
        for (const Cursor at : files.source.all()) {
            if (at.is(studentClass) && at.precedes("::") &&
                moved.contains(std::string((at + 2).text())))
                splices.push_back(Span{at, at + 1}.replacedBy(""));
            if (at.is(function->name)) splices.push_back(at.replacedBy(name));
        }
        addEdit(edits, Likelihood::certain, Fault::typing, function->head, splices).cause =
            function->isQualified
                ? fmt::format("{} is no part of the class, so it needs no {}:: before it{}.", name,
                              studentClass, moved.size() > 1 ? ", and nor do its helpers" : "")
                : fmt::format("{} should be {}.", function->shownName(), name);
    }
    return edits;
}

}  // namespace nqlab
