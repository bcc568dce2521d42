// How text may be dressed for the terminal that it goes to.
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
    std::string path = {};

    // Anyone's text, made safe to print. Everything else here takes text that is safe already.
    [[nodiscard]] std::string safe(std::string_view text) const;

    [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;
    [[nodiscard]] std::string symbol(const char* fancy, const char* plain) const;

    // "./nqlab run work.zip --test X"
    [[nodiscard]] std::string command(std::string_view name, std::string_view options = {}) const;
};

// As a shell would take it.
std::string shellWord(std::string_view word);

}  // namespace nqlab
