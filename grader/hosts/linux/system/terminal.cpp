#include "hosts/linux/system/terminal.hpp"

#include <cstdio>

#include "engine/base/errors.hpp"
#include "engine/base/interrupt.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/descriptor.hpp"
#include "hosts/linux/system/files.hpp"

namespace nqlab {

void print(std::string_view text) {
    if (writeAll(STDOUT_FILENO, text)) return;
    if (errno == EPIPE) interrupted = true;  // the reader has gone, as `head` does
    throwIfInterrupted();
    throwSystemError("write to standard output");
}

bool outputIsTerminal() {
    return isatty(STDOUT_FILENO) == 1 && environmentValue("TERM") != "dumb";
}

Style styleOfOutput() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (locale.empty()) locale = lowerCase(environmentValue(name));
    }
    return {.color = outputIsTerminal() && environmentValue("NO_COLOR").empty(),
            .unicode = contains(locale, "utf-8") || contains(locale, "utf8")};
}

void tellUser(const std::string& news) {
    std::fputs(printableInLog("nqlab: " + news + "\n").c_str(), stderr);
}

}  // namespace nqlab
