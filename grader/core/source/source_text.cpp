#include "core/source/source_text.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/names.hpp"
#include "core/source/optimiser_hints.hpp"

namespace nqlab {
namespace {

// What a line includes, with its quotes or angle brackets; "" for any other line.
std::string_view includeTarget(std::string_view line) {
    line = trim(line);
    if (!line.starts_with("#")) return {};
    line = trim(line.substr(1));
    if (!line.starts_with("include")) return {};
    line = trim(line.substr(std::string_view("include").size()));
    const std::size_t end = line.find_first_of("\">", 1);
    const bool opens = line.starts_with("\"") || line.starts_with("<");
    return opens && end != std::string_view::npos ? line.substr(0, end + 1) : std::string_view();
}

std::string includedName(std::string_view target) {
    return baseName(target.substr(1, target.size() - 2));
}

std::vector<std::string> includesOpenedBy(std::string_view mark, std::string_view text) {
    std::vector<std::string> names;
    for (const Token& token : tokenize(text)) {
        const std::string_view target = includeTarget(token.text);
        if (target.starts_with(mark)) names.push_back(includedName(target));
    }
    return names;
}

// The toolkit has a stand-in for each.
bool isWindowsHeader(const std::string& name) {
    return isOneOf(name, {"windows.h", "conio.h", "io.h", "tchar.h"});
}

// Visual Studio puts these in every new project. They hold nothing that the lab needs.
bool isProjectHeader(const std::string& name) {
    return isOneOf(name, {"pch.h", "stdafx.h", "framework.h", "targetver.h", "sdkddkver.h"});
}

std::string properTarget(std::string_view target, const IncludeNames& own) {
    const std::string name = lowerCase(includedName(target));
    if (isLabName(name) && kindOfName(name) == FileKind::header)
        return "\"" + labNames().header + "\"";
    for (const std::string& given : labNames().givenHeaders) {
        if (name == baseName(given)) return "\"" + given + "\"";
    }
    if (own.contains(uploadedName(name))) return "\"" + own.at(uploadedName(name)) + "\"";
    return isWindowsHeader(name) ? "<" + name + ">" : std::string(target);
}

std::optional<Splice> tidyInclude(const Token& directive, const IncludeNames& own,
                                  std::vector<std::string>& notes) {
    const std::string_view target = includeTarget(directive.text);
    if (target.empty()) return std::nullopt;
    const std::string name = lowerCase(includedName(target));
    const std::string subject = "#include " + shorten(target, 80);
    if (isProjectHeader(name) && !own.contains(name)) {
        notes.push_back(subject + " was left out: only Visual Studio needs it.");
        return Splice{directive.begin, directive.begin, "// "};
    }
    const std::string proper = properTarget(target, own);
    if (isWindowsHeader(name) && !own.contains(name)) {
        notes.push_back(subject + " got a stand-in, whose console calls do nothing.");
    } else if (proper != target) {
        notes.push_back(subject + " was read as " + proper + ".");
    }
    const std::size_t begin = directive.begin + directive.text.find(target);
    return Splice{begin, begin + target.size(), proper};
}

}  // namespace

Content contentOf(std::string_view bytes, std::string_view decoded) {
    if (bytes.starts_with("%PDF")) return Content::pdf;
    if (bytes.starts_with("PK\3\4")) return Content::zip;
    if (bytes.starts_with("{\\rtf")) return Content::richText;
    const std::string_view text = trim(decoded.substr(0, decoded.find_last_not_of('\0') + 1));
    if (std::count(text.begin(), text.end(), '\0') > 4) return Content::binary;
    return text.empty() ? Content::empty : Content::text;
}

bool definesLabFunction(std::string_view text) {
    const std::string packed = withoutBlanks(text);
    const auto types = {"bool", "int", "void", "auto"};
    return std::any_of(types.begin(), types.end(), [&](const char* type) {
        return contains(packed, type + labNames().className + "::");
    });
}

bool definesLabClass(std::string_view text) {
    const std::string packed = withoutBlanks(text);
    return contains(packed, "class" + labNames().className + "{") ||
           contains(packed, "struct" + labNames().className + "{");
}

std::vector<std::string> includedNames(std::string_view text) {
    return includesOpenedBy("\"", text);
}

std::vector<std::string> systemIncludes(std::string_view text) {
    return includesOpenedBy("<", text);
}

std::string tidySource(std::string_view text, const IncludeNames& own,
                       std::vector<std::string>& notes) {
    std::string plain = replaceAll(text, "\u00A0", " ");
    plain = replaceAll(replaceAll(plain, "\u200B", ""), "\uFEFF", "");
    if (plain != text) notes.emplace_back("Invisible pasted spaces were read as plain ones.");
    plain.erase(plain.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    if (!plain.ends_with("\n")) plain += "\n";

    const std::vector<Token> tokens = tokenize(plain);
    std::vector<Splice> splices = removeOptimiserHints(tokens);
    if (!splices.empty()) {
        notes.emplace_back("A pragma or attribute that tunes the compiler was switched off.");
    }
    for (const Token& token : tokens) {
        if (std::optional<Splice> include = tidyInclude(token, own, notes)) {
            splices.push_back(std::move(*include));
        }
    }
    return spliced(plain, std::move(splices));
}

}  // namespace nqlab
