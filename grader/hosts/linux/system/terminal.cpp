#include "hosts/linux/system/terminal.hpp"

#include <sys/ioctl.h>

#include <cstdio>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/descriptor.hpp"
#include "hosts/linux/system/files.hpp"
#include "hosts/linux/system/signals.hpp"

namespace nqlab {

void print(std::string_view text) {
    if (writeAll(STDOUT_FILENO, text)) return;
    if (errno == EPIPE) throw Interrupted{};
    throwSystemError("write to standard output");
}

bool outputIsTerminal() {
    return isatty(STDOUT_FILENO) == 1 && environmentValue("TERM") != "dumb";
}

bool inputIsTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

Style styleOfOutput() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (locale.empty()) locale = lowerCase(environmentValue(name));
    }
    return {.color = outputIsTerminal() && environmentValue("NO_COLOR").empty(),
            .unicode = contains(locale, "utf-8") || contains(locale, "utf8")};
}

void Screen::show(std::string_view printed, const std::vector<std::string>& lines, int delayMs) {
    std::string text = live && height > 0 ? "\r\x1b[" + std::to_string(height) + "A" : "";
    for (const std::string& line : splitLines(printed))
        text += (live ? "\x1b[K" : "") + line + "\n";
    for (const std::string& line : lines) text += line + (live ? "\x1b[K\n" : "\n");
    winsize window{};
    const bool fits = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 ||
                      lines.size() < window.ws_row;
    height = fits ? lines.size() : 0;
    if (live && !fits) text += "This window is too short for the whole board.\n";
    print(text + (live ? "\x1b[J" : "\n"));
    sleepFor(std::chrono::milliseconds(live ? delayMs : 0));
}

void tellInstructor(const std::string& news) {
    std::fputs(printableInLog("nqlab: " + news + "\n").c_str(), stderr);
}

}  // namespace nqlab
