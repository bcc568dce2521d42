#include "engine/repair/variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/model/lab_names.hpp"
#include "engine/model/recorder.hpp"

namespace nqlab {
namespace {

// The innermost statement that holds all of the edit and can stand in a block of its own. An edit
// that regroups statements needs a whole block, with its braces to spare.
const Statement* enclosingStatement(const ParsedFile& code, const std::vector<Splice>& splices,
                                    bool regroups) {
    const auto token = std::partition_point(
        code.tokens.begin(), code.tokens.end(),
        [&](const Token& each) { return each.end() <= splices.front().begin; });
    const std::vector<const Statement*> nest =
        code.around(static_cast<std::size_t>(token - code.tokens.begin()));
    for (auto inner = nest.rbegin(); inner != nest.rend(); ++inner) {
        const Statement& statement = **inner;
        const std::size_t brace = regroups ? 1 : 0;
        const auto isInside = [&](const Splice& splice) {
            return code.tokens[statement.first].begin + brace <= splice.begin &&
                   splice.end + brace <= code.tokens[statement.last].end();
        };
        const bool fits = regroups ? statement.kind == Statement::Kind::block
                                   : statement.kind != Statement::Kind::declaration &&
                                         statement.kind != Statement::Kind::label;
        if (fits && std::all_of(splices.begin(), splices.end(), isInside)) return &statement;
    }
    return nullptr;
}

std::string withVariants(const ParsedFile& code, const std::vector<Edit>& edits,
                         std::vector<Splice> Edit::*splicesOf) {
    std::map<std::pair<std::size_t, std::size_t>, std::string> choices;  // by first and last token
    for (std::size_t i = 0; i < edits.size(); i++) {
        const std::vector<Splice>& splices = edits[i].*splicesOf;
        const Statement* statement =
            splices.empty()
                ? nullptr
                : enclosingStatement(code, splices, edits[i].effect() == EditEffect::regroups);
        if (statement == nullptr) continue;
        choices[{statement->first, statement->last}] += fmt::format(
            "\n#line {}\nif ({} == {}) {{ {} }} else", firstVariantLine + i, variantSymbol, i + 1,
            code.textOf(statement->first, statement->last, splices));
    }
    std::vector<Splice> splices;
    for (const auto& [tokens, text] : choices) {
        splices.push_back(code.before(
            tokens.first, fmt::format("{{{}\n#line {}\n", text, code.lineOf(tokens.first))));
        splices.push_back(code.after(tokens.second, " }"));
    }
    return fmt::format("extern \"C\" int {};\n#line 1\n", variantSymbol) +
           spliced(code.text, splices);
}

}  // namespace

Submission variantsOf(const Submission& submission, const std::vector<Edit>& edits) {
    const StudentCode code(submission);
    Submission all = submission;
    all.source =
        withVariants(code.source, edits, &Edit::source) + "\nint " + variantSymbol + " = 0;\n";
    all.header = withVariants(code.header, edits, &Edit::header);
    return all;
}

}  // namespace nqlab
