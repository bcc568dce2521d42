#include "engine/base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace nqlab {
namespace {

struct Character {
    std::uint32_t code = 0;
    std::size_t length = 1;
    bool valid = false;
};

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead, 1, true};
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return {};
    std::uint32_t code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; i++) {
        const auto next = static_cast<unsigned char>(text[i]);
        if ((next & 0xC0U) != 0x80) return {};
        code = code << 6U | (next & 0x3FU);
    }
    const std::uint32_t smallest = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
    if (code < smallest || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {};
    return {code, length, true};
}

bool isHarmless(std::uint32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool direction = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code == '\n' || code == '\t' || (!control && !direction);
}

std::string keepCharacters(std::string_view text, bool (*keep)(std::uint32_t)) {
    std::string kept;
    kept.reserve(text.size());
    while (!text.empty()) {
        const Character next = firstCharacter(text);
        kept.append(next.valid && keep(next.code) ? text.substr(0, next.length) : "?");
        text.remove_prefix(next.length);
    }
    return kept;
}

}  // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string withoutBlanks(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, [](char letter) { return static_cast<unsigned char>(letter) <= ' '; });
    return packed;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool containsAny(std::string_view text, const std::vector<std::string>& parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [text](const std::string& part) { return contains(text, part); });
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find(separator); at != std::string_view::npos;
         at = text.find(separator)) {
        parts.emplace_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); i++) {
        text.append(i == 0 ? "" : separator).append(parts[i]);
    }
    return text;
}

std::vector<std::string> splitLines(std::string_view text) {
    std::vector<std::string> lines = split(text, '\n');
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

std::string wrap(std::string_view paragraph, std::size_t width) {
    std::string text;
    while (paragraph.size() > width) {
        std::size_t cut = paragraph.rfind(' ', width);
        // Keep a square such as (2, 5) on one line.
        const auto splitsSquare = [&] {
            return cut > 1 && paragraph[cut - 1] == ',' && paragraph[cut - 2] >= '0' &&
                   paragraph[cut - 2] <= '9';
        };
        if (cut != std::string_view::npos && splitsSquare()) cut = paragraph.rfind(' ', cut - 1);
        if (cut == std::string_view::npos) cut = paragraph.find(' ', width);
        if (cut == std::string_view::npos) break;
        text.append(paragraph.substr(0, cut)).append("\n");
        paragraph.remove_prefix(cut + 1);
    }
    return text.append(paragraph);
}

std::string indent(std::string_view text, std::string_view margin) {
    std::string result;
    for (const std::string& line : splitLines(text)) {
        result.append(line.empty() ? "" : margin).append(line).append("\n");
    }
    return result;
}

std::string joinWithAnd(const std::vector<std::string>& names, std::size_t limit) {
    std::vector<std::string> shown = names;
    if (shown.size() > limit) {
        shown.resize(limit);
        shown.push_back(std::to_string(names.size() - limit) + " more");
    }
    if (shown.size() < 2) return join(shown, "");
    const std::string last = shown.back();
    shown.pop_back();
    return join(shown, ", ") + " and " + last;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<int> parseInt(std::string_view text) {
    int number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end) return std::nullopt;
    return number;
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        const Character next = firstCharacter(text);
        if (!next.valid) return false;
        text.remove_prefix(next.length);
    }
    return true;
}

std::size_t characterCount(std::string_view utf8) {
    std::size_t count = 0;
    for (; !utf8.empty(); count++) utf8.remove_prefix(firstCharacter(utf8).length);
    return count;
}

std::string shorten(std::string_view utf8, std::size_t limit) {
    if (characterCount(utf8) <= limit) return std::string(utf8);
    std::size_t length = 0;
    for (std::size_t i = 3; i < limit; i++) length += firstCharacter(utf8.substr(length)).length;
    return std::string(utf8.substr(0, length)) + "...";
}

std::string printable(std::string_view text) {
    return keepCharacters(text, isHarmless);
}

std::string printableLine(std::string_view text) {
    return replaceAll(replaceAll(printable(text), "\n", " "), "\t", " ");
}

// The runner skips any Unicode white space before "::", and finds "##[" anywhere in a line.
std::string printableInLog(std::string_view text) {
    std::vector<std::string> lines = split(replaceAll(printable(text), "##[", "## ["), '\n');
    for (std::string& line : lines) {
        const auto visible = std::find_if(
            line.begin(), line.end(), [](char letter) { return letter > ' ' && letter < '\x7F'; });
        if (std::string(visible, line.end()).starts_with("::")) line.insert(visible + 1, ' ');
    }
    return join(lines, "\n");
}

std::string asciiOnly(std::string_view utf8) {
    return keepCharacters(utf8, [](std::uint32_t code) { return code < 0x80; });
}

std::string escapeMarkdown(std::string_view text) {
    std::string escaped;
    for (const char letter : printableLine(text)) {
        if (contains("\\`*_[]<>|#&!~$@:", {&letter, 1})) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string escapeHtml(std::string_view text) {
    std::string html = replaceAll(printable(text), "&", "&amp;");
    html = replaceAll(replaceAll(html, "<", "&lt;"), ">", "&gt;");
    return replaceAll(replaceAll(html, "\"", "&quot;"), "'", "&#39;");
}

}  // namespace nqlab
