#include "engine/base/style.hpp"

#include <array>

#include "engine/base/text.hpp"

namespace nqlab {

std::string Style::safe(std::string_view text) const {
    return printableInLog(unicode ? std::string(text) : asciiOnly(text));
}

std::string Style::paint(Tone tone, std::string_view text) const {
    if (!color) return std::string(text);
    constexpr std::array<const char*, 5> codes = {"1", "2", "32", "1;31", "1;36"};
    return std::string("\x1b[") + codes.at(static_cast<std::size_t>(tone)) + "m" +
           std::string(text) + "\x1b[0m";
}

std::string Style::symbol(const char* fancy, const char* plain) const {
    return unicode ? fancy : plain;
}

std::string Style::command(std::string_view name, std::string_view options) const {
    std::string line = program + " " + std::string(name);
    if (!path.empty()) line += " " + safe(shellWord(printableLine(path)));
    if (!options.empty()) line.append(" ").append(options);
    return line;
}

std::string shellWord(std::string_view word) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-./+,:@";
    if (lowerCase(word).find_first_not_of(plain) == std::string::npos) return std::string(word);
    return "'" + replaceAll(word, "'", "'\\''") + "'";
}

}  // namespace nqlab
