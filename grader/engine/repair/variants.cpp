#include "engine/repair/variants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/model/recorder.hpp"

namespace nqlab {
namespace {

// The innermost statement that holds all of the edit and can stand in a block of its own. An edit
// that regroups statements needs a whole block, with its braces to spare.
const Statement* enclosingStatement(const ParsedFile& code, const Splices& splices, bool regroups) {
    const auto token = std::partition_point(
        code.tokens.begin(), code.tokens.end(),
        [&](const Token& each) { return each.end() <= splices.front().begin; });
    const Statement* innermost = nullptr;
    const std::size_t brace = regroups ? 1 : 0;
    for (const Statement* outer : (code[0] + (token - code.tokens.begin())).statements()) {
        const auto isInside = [&](const Splice& splice) {
            return outer->first.token().begin + brace <= splice.begin &&
                   splice.end + brace <= outer->last.token().end();
        };
        const bool fits = regroups ? outer->kind == Statement::Kind::block
                                   : outer->kind != Statement::Kind::declaration &&
                                         outer->kind != Statement::Kind::label;
        if (fits && allOf(splices, isInside)) innermost = outer;
    }
    return innermost;
}

std::string withVariants(const ParsedFile& code, const Edits& edits, Splices Edit::*splicesOf) {
    std::map<std::pair<Cursor, Cursor>, std::string> choices;  // by first and last token
    for (std::size_t i = 0; i < edits.size(); i++) {
        const Splices& splices = edits[i].*splicesOf;
        if (splices.empty()) continue;
        if (const Statement* statement = enclosingStatement(code, splices, edits[i].regroups))
            choices[{statement->first, statement->last}] +=
                fmt::format("\n#line {}\nif ({} == {}) {{ {} }} else", firstVariantLine + i,
                            variantSymbol, i + 1, statement->text(splices));
    }
    Splices splices;
    for (const auto& [statement, text] : choices) {
        const auto [first, last] = statement;
        splices.push_back(first.before(fmt::format("{{{}\n#line {}\n", text, first.line())));
        splices.push_back(last.after(" }"));
    }
    return fmt::format("extern \"C\" int {};\n#line 1\n", variantSymbol) +
           spliced(code.text, splices);
}

}  // namespace

Submission variantsOf(const Submission& submission, const Edits& edits) {
    const StudentCode code(submission);
    Submission all = submission;
    all.source =
        withVariants(code.source, edits, &Edit::source) + "\nint " + variantSymbol + " = 0;\n";
    all.header = withVariants(code.header, edits, &Edit::header);
    return all;
}

}  // namespace nqlab
