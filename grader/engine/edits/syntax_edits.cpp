// Gathers the edits for code that does not compile, and puts them in order.
#include "engine/edits/rules.hpp"

namespace nqlab {

Span CompileError::line(std::size_t earlier) const {
    Cursor first = at;
    Cursor last = at;
    while (first > 0 && !endsLine(first - 1)) --first;
    while (!endsLine(last)) ++last;
    return {first - std::min(first.index, earlier), last};
}

Edits syntaxEdits(const CompileError& error) {
    Edits edits;
    SyntaxEditor editor{error, edits};
    addBracketEdits(editor);
    const auto isFurtherDown = [&](const Edit& edit) {
        return edit.place.file == error.at.file->name && edit.place.line > error.at.line() + 1;
    };
    if (allOf(edits, isFurtherDown)) {
        edits.clear();  // they are for another error, whose turn will come
    } else {
        editor.penalty = 4;  // until the brackets pair up, no other edit can be enough
    }
    addMemberEdits(editor);
    addTypeEdits(editor);
    addSpellingEdits(editor);
    addTokenEdits(editor);
    sortBy(edits, &Edit::likelihood);
    return edits;
}

Edits omissions(const CompileError& error) {
    Edits edits;
    const auto omit = [&](Cursor blamed, const Splice& splice, const std::string& cause) {
        Edit& edit = addEdit(edits, veryLikely, idea, blamed, {splice});
        edit.cause = cause;
        edit.omits = true;
    };
    Cursor first = error.at;
    while (first > 0 && !first.follows(";", "{", "}")) --first;
    for (Cursor last = first; last.exists() && !last.is("{", "}") && edits.size() < 2; ++last) {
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
    return edits;
}

}  // namespace nqlab
