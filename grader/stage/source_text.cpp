#include "stage/source_text.hpp"

#include <algorithm>

#include "stage/names.hpp"
#include "support/text.hpp"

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

std::string properTarget(std::string_view target, const std::string& ownHeader) {
    const std::string name = lowerCase(includedName(target));
    const bool isLabHeader = isLabName(name) && kindOfName(name) == FileKind::header;
    if (isLabHeader || (!ownHeader.empty() && name == lowerCase(ownHeader))) {
        return "\"nqueens.hpp\"";
    }
    return name == "grid.hpp" ? "\"grid/grid.hpp\"" : std::string(target);
}

}  // namespace

std::string disguisedAs(std::string_view bytes, std::string_view decoded) {
    if (bytes.starts_with("%PDF")) return "a PDF";
    if (bytes.starts_with("PK\3\4")) return "a Word document or a zip";
    if (bytes.starts_with("{\\rtf")) return "rich text; save it as plain text";
    const std::string_view text = trim(decoded.substr(0, decoded.find_last_not_of('\0') + 1));
    if (std::count(text.begin(), text.end(), '\0') > 4) return "not text";
    return text.empty() ? "empty" : "";
}

bool definesLabFunction(std::string_view text) {
    const std::string packed = withoutBlanks(text);
    return contains(packed, "boolNQueens::") || contains(packed, "intNQueens::") ||
           contains(packed, "voidNQueens::") || contains(packed, "autoNQueens::");
}

bool definesLabClass(std::string_view text) {
    const std::string packed = withoutBlanks(text);
    return contains(packed, "classNQueens{") || contains(packed, "structNQueens{");
}

std::vector<std::string> includedNames(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string& line : splitLines(text)) {
        const std::string_view target = includeTarget(line);
        if (!target.empty()) names.push_back(includedName(target));
    }
    return names;
}

std::string tidySource(std::string_view text, const std::string& ownHeader,
                       std::vector<std::string>& notes) {
    std::string plain = replaceAll(text, "\u00A0", " ");
    plain = replaceAll(replaceAll(plain, "\u200B", ""), "\uFEFF", "");
    if (plain != text) notes.emplace_back("Invisible pasted spaces were read as plain ones.");
    plain.erase(plain.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);

    std::vector<std::string> lines = splitLines(plain);
    for (std::string& line : lines) {
        const std::string target(includeTarget(line));
        const std::string proper = target.empty() ? "" : properTarget(target, ownHeader);
        if (proper == target) continue;
        notes.push_back("#include " + shorten(target, 80) + " was read as " + proper + ".");
        line = replaceAll(line, target, proper);
    }
    return join(lines, "\n") + "\n";
}

}  // namespace nqlab
