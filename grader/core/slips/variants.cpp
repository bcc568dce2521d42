#include "core/slips/variants.hpp"

#include <algorithm>

#include "core/model/puzzle.hpp"
#include "core/model/recorder.hpp"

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
                                   : statement.kind != Statement::Kind::declaration;
        if (fits && std::all_of(splices.begin(), splices.end(), isInside)) return &statement;
    }
    return nullptr;
}

class VariantWriter {
public:
    VariantWriter(const ParsedFile& code, const std::vector<Edit>& edits, Variants& variants)
        : code(code), edits(edits), variants(variants) {
        for (std::size_t i = 0; i < edits.size(); i++) {
            if (!splicesOf(i).empty())
                editsByStatement[enclosingStatement(code, splicesOf(i),
                                                    edits[i].effect() == EditEffect::regroups)]
                    .push_back(i);
        }
    }

    std::string write() {
        put(std::string("extern \"C\" int ") + variantSymbol + ";\n");
        for (const ParsedFunction& function : code.functions) write(function.body);
        copyUpTo(code.text.size());
        return text;
    }

private:
    [[nodiscard]] const std::vector<Splice>& splicesOf(std::size_t edit) const {
        return code.name == labNames().source ? edits[edit].source : edits[edit].header;
    }

    void put(std::string_view words) {
        text += words;
        line += static_cast<int>(std::count(words.begin(), words.end(), '\n'));
    }

    void copyUpTo(std::size_t end) {
        put(code.text.substr(copied, end - copied));
        copied = end;
    }

    void write(const Statement& statement) {
        const std::size_t begin = code.tokens[statement.first].begin;
        const auto copies = editsByStatement.find(&statement);
        if (copies != editsByStatement.end()) {
            copyUpTo(begin);
            put("{\n");
            for (const std::size_t edit : copies->second) {
                std::vector<Splice> splices = splicesOf(edit);
                for (Splice& splice : splices)
                    splice = {splice.begin - begin, splice.end - begin, splice.text};
                variants.editOnLine[{code.name, line}] = edit;
                put("if (" + std::string(variantSymbol) + " == " + std::to_string(edit + 1) +
                    ") { " +
                    onOneLine(spliced(code.textOf(statement.first, statement.last), splices)) +
                    " } else\n");
            }
        }
        for (const Statement& part : statement.parts) write(part);
        if (copies == editsByStatement.end()) return;
        copyUpTo(code.tokens[statement.last].end());
        put(" }");
    }

    const ParsedFile& code;
    const std::vector<Edit>& edits;
    Variants& variants;
    std::map<const Statement*, std::vector<std::size_t>> editsByStatement;
    std::string text;
    std::size_t copied = 0;
    int line = 1;
};

}  // namespace

Variants variantsOf(const Submission& submission, const std::vector<Edit>& edits) {
    const std::vector<ParsedFile> files = parseFiles(submission);
    Variants variants{submission};
    variants.all.source =
        VariantWriter(files[0], edits, variants).write() + "\nint " + variantSymbol + " = 0;\n";
    variants.all.header = VariantWriter(files[1], edits, variants).write();
    return variants;
}

}  // namespace nqlab
