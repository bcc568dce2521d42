// Small string functions, and the escapes that make untrusted text safe to show.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/algorithms.hpp"

namespace nqlab {

std::string lowerCase(std::string_view text);  // ASCII only
std::string_view trim(std::string_view text);
std::string withoutBlanks(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool containsAny(std::string_view text, const std::vector<std::string>& parts);
bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// Splits at newlines. A final newline does not add an empty line.
std::vector<std::string> splitLines(std::string_view text);
// Breaks a paragraph into lines that fit an 80-column terminal after an indent.
std::string wrap(std::string_view paragraph, std::size_t width = 74);
std::string indent(std::string_view text, std::string_view margin);

// Lists at most `limit` names: "a, b and 3 more".
std::string joinWithAnd(const std::vector<std::string>& names, std::size_t limit = SIZE_MAX);

// A count with its noun in the right form: "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

// The number of letters to add, drop, change or swap with a neighbour. Case is ignored.
std::size_t editDistance(std::string_view one, std::string_view other);

bool isDigits(std::string_view text);
std::optional<int> parseInt(std::string_view text);

bool isUtf8(std::string_view text);
std::size_t characterCount(std::string_view utf8);

// Cuts text to at most `limit` characters. Text that was cut ends with "...".
std::string shorten(std::string_view utf8, std::size_t limit);

// Replaces invalid UTF-8, and control and direction-changing characters, with question marks.
// Newlines and tabs are kept.
std::string printable(std::string_view text);

// Like printable(), but the result is one line.
std::string printableLine(std::string_view text);

// Like printable(), and GitHub Actions cannot mistake any line of the result for a command.
std::string printableInLog(std::string_view text);

// Replaces each character outside ASCII with a question mark.
std::string asciiOnly(std::string_view utf8);

std::string escapeMarkdown(std::string_view text);  // on one line
std::string escapeHtml(std::string_view text);

}  // namespace nqlab
