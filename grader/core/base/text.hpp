// Small string tools, and the escapes that keep other people's text inert.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

std::string lowerCase(std::string_view text);  // ASCII only
std::string_view trim(std::string_view text);
std::string withoutBlanks(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// A final newline starts no further line.
std::vector<std::string> splitLines(std::string_view text);
// Breaks a paragraph into lines that fit an 80-column terminal after an indent.
std::string wrap(std::string_view paragraph, std::size_t width = 74);
std::string indent(std::string_view text, std::string_view margin);

// "a, b and 3 more"
std::string joinWithAnd(const std::vector<std::string>& names, std::size_t limit);

// "1 test", "2 tests"
std::string counted(std::size_t count, std::string_view noun);

bool isDigits(std::string_view text);
std::optional<int> parseInt(std::string_view text);

bool isUtf8(std::string_view text);
std::size_t characterCount(std::string_view utf8);

// At most `most` characters, the last three being "..." if it was cut.
std::string shorten(std::string_view utf8, std::size_t limit);

// Valid UTF-8 with no control or direction-changing character but newline and tab. Each of those,
// and each stray byte, becomes a question mark.
std::string printable(std::string_view text);

// As printable, on one line.
std::string printableLine(std::string_view text);

// As printable, and no line can be taken for a GitHub Actions command.
std::string printableInLog(std::string_view text);

// A question mark for each character outside ASCII.
std::string asciiOnly(std::string_view utf8);

std::string escapeMarkdown(std::string_view text);  // on one line
std::string escapeHtml(std::string_view text);

}  // namespace nqlab
