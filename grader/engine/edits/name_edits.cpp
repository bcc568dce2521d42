// Edits for a function that a test.cpp calls, and that the student has written under another name.
#include <fmt/format.h>

#include "engine/edits/edit.hpp"
#include "engine/syntax/test_file.hpp"

namespace nqlab {

Edits nameEdits(const ParsedFile& source, const std::vector<std::string>& wanted) {
    Edits edits;
    for (const std::string& name : wanted) {
        const ParsedFunction* function = misnamed(source, name, wanted);
        if (function == nullptr) continue;
        Splices splices;
        for (const Cursor at : source.all()) {
            if (!at.is(function->name)) continue;
            const bool isQualified = at.follows("::") && (at - 2).is(function->owner);
            splices.push_back(Span{isQualified ? at - 2 : at, at}.replacedBy(name));
        }
        addEdit(edits, Likelihood::certain, Fault::typing, function->head, splices).cause =
            function->isQualified
                ? fmt::format("{} is no part of the class, so it needs no {}:: before it.", name,
                              function->owner)
                : fmt::format("{} should be {}.", function->shownName(), name);
    }
    return edits;
}

}  // namespace nqlab
