#include "engine/upload/source_text.hpp"

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/syntax/parsed_file.hpp"
#include "engine/upload/names.hpp"
#include "engine/upload/optimiser_hints.hpp"

namespace nqlab {
namespace {

std::vector<std::string> namesIncluded(std::string_view text, bool fromSystem) {
    std::vector<std::string> names;
    for (const Include& include : includesIn(text)) {
        if (include.isSystem() == fromSystem) names.push_back(baseName(include.path()));
    }
    return names;
}

// The student's own file or the lab's that `name` stands for, or "".
std::string fileMeantBy(const std::string& name, const IncludeNames& own) {
    if (isLabName(name) && kindOfName(name) == FileKind::header) return headerName;
    for (const std::string& given : givenHeaders) {
        if (name == baseName(given)) return given;
    }
    return own.contains(uploadedName(name)) ? own.at(uploadedName(name)) : "";
}

Splice tidyInclude(const Include& include, const IncludeNames& own,
                   std::vector<std::string>& notes) {
    const std::string name = lowerCase(baseName(include.path()));
    const std::string subject = "#include " + shorten(include.target, 80);
    const std::string file = fileMeantBy(name, own);
    std::string proper = file.empty() ? std::string(include.target) : "\"" + file + "\"";
    // Visual Studio puts these in every new project. They hold nothing that the lab needs.
    if (file.empty() &&
        isOneOf(name, {"pch.h", "stdafx.h", "framework.h", "targetver.h", "sdkddkver.h"})) {
        notes.push_back(subject + " was left out: only Visual Studio needs it.");
        return {include.directive, include.directive, "// "};
    }
    if (file.empty() && isOneOf(name, {"windows.h", "conio.h", "io.h", "tchar.h"})) {
        proper = "<" + name + ">";
        notes.push_back(subject + " got a stand-in, whose console calls do nothing.");
    } else if (proper != include.target) {
        notes.push_back(subject + " was read as " + proper + ".");
    }
    return {include.begin, include.begin + include.target.size(), proper};
}

}  // namespace

// A definition whose signature is misspelt still counts, so this looks only at how one starts.
bool definesLabFunction(std::string_view text) {
    const ParsedFile code("", text);
    for (const Cursor at : code.all()) {
        if (at.is(studentClass) && at.precedes("::") && at.follows("bool", "int", "void", "auto"))
            return true;
    }
    return false;
}

bool definesLabClass(std::string_view text) {
    const ParsedFile code("", text);
    return anyOf(code.classes, [](const ParsedClass& each) { return each.name == studentClass; });
}

std::vector<std::string> includedNames(std::string_view text) {
    return namesIncluded(text, false);
}

std::vector<std::string> systemIncludes(std::string_view text) {
    return namesIncluded(text, true);
}

std::string tidySource(std::string_view text, const IncludeNames& own,
                       std::vector<std::string>& notes) {
    std::string plain = replaceAll(text, "\u00A0", " ");
    plain = replaceAll(replaceAll(plain, "\u200B", ""), "\uFEFF", "");
    if (plain != text) notes.emplace_back("Invisible pasted spaces were read as plain ones.");
    plain.erase(plain.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    if (!plain.ends_with("\n")) plain += "\n";

    std::vector<Splice> splices = removeOptimiserHints(plain);
    if (!splices.empty()) {
        notes.emplace_back("A pragma or attribute that tunes the compiler was switched off.");
    }
    for (const Include& include : includesIn(plain))
        splices.push_back(tidyInclude(include, own, notes));
    return spliced(plain, std::move(splices));
}

}  // namespace nqlab
