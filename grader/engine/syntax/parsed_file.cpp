#include "engine/syntax/parsed_file.hpp"

#include "engine/base/algorithms.hpp"

namespace nqlab {

std::vector<const Statement*> Statement::withParts() const {
    std::vector<const Statement*> all = {this};
    for (const Statement& part : parts) {
        for (const Statement* inner : part.withParts()) all.push_back(inner);
    }
    return all;
}

bool Statement::onlyPrints() const {
    if (!parts.empty()) return allOf(parts, std::mem_fn(&Statement::onlyPrints));
    const Cursor name = first.is("std") ? first + 2 : first;
    if (!name.is("cout", "cerr", "clog", "printf", "fprintf", "puts", "putchar")) return false;
    for (const ParsedFunction& function : first.file->functions) {
        if (!function.isConst && has(function.name)) return false;
    }
    return !has("=", "+=", "-=", "++", "--");
}

std::vector<Cursor> Statement::workingTokens() const {
    std::vector<Cursor> all;
    if (onlyPrints()) return all;
    Cursor next = first;
    for (const Statement& part : parts) {
        for (; next < part.first; ++next) all.push_back(next);
        for (const Cursor at : part.workingTokens()) all.push_back(at);
        next = part.last + 1;
    }
    for (; next <= last; ++next) all.push_back(next);
    return all;
}

std::string ParsedFile::functionOn(int line) const {
    for (const ParsedFunction& function : functions) {
        if (function.head.line() <= line && line <= function.body.last.line())
            return function.shownName();
    }
    return "";
}

std::set<int> ParsedFile::linesThatSay(const std::vector<std::string>& words) const {
    std::set<int> lines;
    int number = 0;
    for (const std::string& line : splitLines(words.empty() ? "" : text)) {
        const std::vector<std::string> said = englishWordsIn(line);
        number++;
        if (std::find_first_of(said.begin(), said.end(), words.begin(), words.end()) != said.end())
            lines.insert(number);
    }
    return lines;
}

std::vector<Variable> ParsedFile::declaredIn(std::size_t first, std::size_t last) const {
    std::vector<Variable> found(firstDeclaredFrom(first),
                                firstDeclaredFrom(std::max(first, last + 1)));
    std::erase_if(found, [last](const Variable& each) { return each.scopeEnd < last; });
    return found;
}

std::vector<Variable>::const_iterator ParsedFile::firstDeclaredFrom(std::size_t token) const {
    return std::partition_point(variables.begin(), variables.end(),
                                [token](const Variable& each) { return each.declared < token; });
}

}  // namespace nqlab
