#include <algorithm>

#include "engine/base/algorithms.hpp"
#include "engine/edits/rules.hpp"

namespace nqlab {

Span CompileError::line(std::size_t earlier) const {
    Cursor first = at;
    Cursor last = at;
    while (first > 0 && !endsLine(first - 1)) --first;
    while (!endsLine(last)) ++last;
    return {first - std::min(first.index, earlier), last};
}

Edit& Fixes::offer(Likelihood likelihood, Cursor blamed, Splices splices, std::string cause) {
    Edit& edit =
        nqlab::offer(edits, demoted(likelihood, penalty), typing, blamed, std::move(splices));
    edit.cause = std::move(cause);
    return edit;
}

Edit& Fixes::insert(Likelihood likelihood, Cursor at, const std::string& symbol) {
    return offer(likelihood, at, {at.after(symbol)}, fmt::format("a {} is missing.", trim(symbol)));
}

Edits syntaxEdits(const CompileError& error) {
    Fixes fixes{error};
    Edits& edits = fixes.edits;
    addBracketEdits(fixes);
    const auto isFurtherDown = [&](const Edit& edit) {
        return edit.place.file == error.at.file->name && edit.place.line > error.at.line() + 1;
    };
    if (allOf(edits, isFurtherDown)) {
        edits.clear();  // they are for another error, whose turn will come
    } else {
        fixes.penalty = 4;  // until the brackets pair up, no other edit can be enough
    }
    addMemberEdits(fixes);
    addTypeEdits(fixes);
    addSpellingEdits(fixes);
    addTokenEdits(fixes);
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& a, const Edit& b) { return a.likelihood < b.likelihood; });
    return std::move(edits);
}

Edits omissions(const CompileError& error) {
    Fixes fixes{error};
    const auto omit = [&](Cursor blamed, const Splice& splice, const std::string& cause) {
        Edit& edit = fixes.offer(veryLikely, blamed, {splice}, cause);
        edit.fault = idea;
        edit.omits = true;
    };
    Cursor first = error.at;
    while (first > 0 && !first.follows(";", "{", "}")) --first;
    for (Cursor last = first; last.exists() && !last.is("{", "}") && fixes.edits.size() < 2;
         ++last) {
        if (last.is(";") || last.precedes("}"))
            omit(first, Span{first, last}.replacedBy(";"),
                 fmt::format("the statement that starts on line {} left out", first.line()));
    }

    // The function's brackets may not pair up, so it is taken to end at the last } before the next.
    const ParsedFunction* function = nullptr;
    Cursor close;
    for (const ParsedFunction& each : first.file->functions) {
        if (each.first <= error.at && givenBodies.contains(each.name)) {
            function = &each;
            close = first.file->all().last;
        }
        if (function != nullptr && each.first > function->body.last && each.first != each.head)
            close = std::min(close, each.first - 1);
    }
    while (close > 0 && !close.is("}")) --close;
    if (function != nullptr && function->body.first < error.at && error.at <= close) {
        const Span body{function->body.first, close};
        omit(error.at, body.replacedBy("{ " + givenBodies.at(function->name) + " }"),
             function->name + " put back as it was given");
    }
    return fixes.edits;
}

}  // namespace nqlab
