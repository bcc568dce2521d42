#include "engine/base/text.hpp"

#include <charconv>
#include <locale>

namespace nqlab {
namespace {

struct Character {
    char32_t code = 0;
    std::size_t length = 1;
    bool valid = false;
};

// The standard library's decoder is deprecated, but has no successor yet. Any other library would
// be one more for plain CTest to fetch.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

Character firstCharacter(std::string_view text) {
    static const auto& utf8 =
        std::use_facet<std::codecvt<char32_t, char, std::mbstate_t>>(std::locale::classic());
    char32_t code = static_cast<unsigned char>(text.front());
    if (code < 0x80) return {code, 1, true};
    std::mbstate_t state{};
    const char* read = text.data();
    char32_t* written = &code;
    utf8.in(state, text.data(), text.data() + text.size(), read, &code, &code + 1, written);
    const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;  // which g++ 12 lets through
    if (written == &code || isSurrogate) return {};
    return {code, static_cast<std::size_t>(read - text.data()), true};
}

bool isHarmless(char32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool direction = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code == '\n' || code == '\t' || (!control && !direction);
}

std::string keepCharacters(std::string_view text, bool (*keep)(char32_t)) {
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
    return anyOf(parts, [text](const std::string& part) { return contains(text, part); });
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return among(words, word);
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
        const bool splitsSquare = cut != std::string_view::npos && cut > 1 &&
                                  paragraph[cut - 1] == ',' &&
                                  isDigits(paragraph.substr(cut - 2, 1));
        if (splitsSquare) cut = paragraph.rfind(' ', cut - 1);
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
    return join({shown.begin(), shown.end() - 1}, ", ") + " and " + shown.back();
}

std::size_t editDistance(std::string_view one, std::string_view other) {
    const std::string a = lowerCase(one);
    const std::string b = lowerCase(other);
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); i++) {
        for (std::size_t k = 0; k <= b.size(); k++) {
            cost[i][k] = i == 0 || k == 0
                             ? i + k
                             : std::min({cost[i - 1][k] + 1, cost[i][k - 1] + 1,
                                         cost[i - 1][k - 1] + (a[i - 1] == b[k - 1] ? 0 : 1)});
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                cost[i][k] = std::min(cost[i][k], cost[i - 2][k - 2] + 1);
        }
    }
    return cost.back().back();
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
    return keepCharacters(text, [](char32_t) { return true; }) == text;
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

// GitHub's runner skips any Unicode white space before "::", and finds "##[" anywhere in a line.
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
    return keepCharacters(utf8, [](char32_t code) { return code < 0x80; });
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
