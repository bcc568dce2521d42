// What the reader's terminal can show, and how the reader would type a command.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nqlab {

enum class Tone : std::uint8_t { strong, faint, good, bad, next };

struct Style {
    bool color = false;
    bool unicode = false;

    // How the reader would type a command again: "./nqlab", and the PATH that they gave.
    // The program is empty for a reader who has no nqlab, and is then offered no command.
    std::string program = "./nqlab";
    std::string path;

    // Removes control characters from untrusted text, so that it is safe to print. The other
    // functions expect text that has been through this.
    std::string safe(std::string_view text) const;

    // Wraps the text in a color's escape codes, if color is on.
    std::string paint(Tone tone, std::string_view text) const;
    // `fancy` if Unicode is on, and else `plain`.
    std::string symbol(const char* fancy, const char* plain) const;

    // A command for the reader to type, such as "./nqlab run work.zip --test X".
    std::string command(std::string_view name, std::string_view options = {}) const;
};

// Quotes a word if a shell would otherwise split or expand it.
std::string shellWord(std::string_view word);

}  // namespace nqlab
