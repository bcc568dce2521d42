// Converts text to UTF-8 from the encodings that editors and spreadsheets save in.
// It uses no statistical detector: uchardet misreads most files that have a single accent, and ICU
// misses a lone Japanese word, whose backslash would cost the student the next line of code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

struct DecodedText {
    std::string text;                // UTF-8, with \n line ends
    std::vector<std::string> forms;  // what it was, such as "UTF-16" or "CRLF line ends"
};

// Reads UTF-8 with or without a BOM, UTF-16 in either byte order, or else Windows-1252.
DecodedText decodeText(std::string_view bytes);

// Like decodeText(), but it also recognises East Asian encodings, in which part of a character can
// look like a backslash to the compiler.
DecodedText decodeSource(std::string_view bytes);

// Converts from an encoding that iconv knows. What cannot be converted becomes a question mark.
std::string toUtf8(std::string_view bytes, const char* encoding);

}  // namespace nqlab
