// Animates a run that has no board: a frame shows the call stack, at each call and each return.
#include <fmt/format.h>

#include "tutor/replay/animation.hpp"
#include "tutor/replay/replay_steps.hpp"

namespace nqlab {
namespace {

// Follows a replay's log.
struct CallStack {
    struct Call {
        std::string label;
        int line = 0;
        std::size_t firstVariable = 0;
    };

    std::vector<Call> calls;
    std::vector<std::pair<std::string, std::string>> variables;  // of all the calls

    void take(const LogEntry& entry) {
        using enum EntryKind;
        if (entry.kind == call) calls.push_back({entry.text, entry.number, variables.size()});
        if (entry.kind == line || entry.kind == move) calls.back().line = entry.number;
        if (entry.kind == declare) variables.emplace_back(entry.text, "");
        if (entry.kind == value)
            variables[static_cast<std::size_t>(entry.number)].second = entry.text;
        if (entry.kind == forget) variables.pop_back();
        if (entry.kind != leave && entry.kind != drop) return;
        variables.resize(calls.back().firstVariable);
        calls.pop_back();
    }

    // The innermost calls, as many as fit a terminal.
    std::vector<std::string> lines() const {
        constexpr std::size_t mostShown = 9;
        const std::size_t first = calls.size() - std::min(calls.size(), mostShown);
        std::string text = first > 0 ? "... " + counted(first, "earlier call") + "\n" : "";
        for (std::size_t i = first; i < calls.size(); i++) {
            const std::size_t end =
                i + 1 < calls.size() ? calls[i + 1].firstVariable : variables.size();
            std::vector<std::string> values;
            for (std::size_t at = calls[i].firstVariable; at < end; at++)
                values.push_back(variables[at].first + " = " + variables[at].second);
            text += fmt::format("{}, line {}\n{}", shorten(calls[i].label, 60), calls[i].line / 2,
                                indent(shorten(join(values, ", "), 74), "    "));
        }
        return splitLines(text);
    }
};

bool isStackFrame(const LogEntry& entry) {
    return entry.kind == EntryKind::begin || entry.kind == EntryKind::returns;
}

}  // namespace

void animateStack(const Run& run, int delayMs, const Style& style, const FrameCallback& take) {
    const std::vector<LogEntry> log = replayLog(run);
    if (delayMs < 0) delayMs = suitableDelay(std::count_if(log.begin(), log.end(), isStackFrame));
    CallStack stack;
    std::size_t printed = 0;
    std::size_t shown = 0;
    const auto show = [&](const std::string& words, int pause) {
        std::vector<std::string> lines = stack.lines();
        for (std::string& line : lines) line = style.safe(line);
        lines.push_back(style.paint(Tone::faint, style.safe(shorten(words, 78))));
        take(style.safe(replaceAll(run.trace.output.substr(shown, printed - shown), "\r", "")),
             lines, pause);
        shown = printed;
    };
    for (const LogEntry& entry : log) {
        stack.take(entry);
        if (entry.kind == EntryKind::print)
            printed = std::clamp<std::size_t>(static_cast<std::size_t>(entry.number), shown,
                                              run.trace.output.size());
        if (!isStackFrame(entry)) continue;
        const bool begins = entry.kind == EntryKind::begin;
        show(stack.calls.back().label + (begins ? " is called." : " returns " + entry.text + "."),
             delayMs);
    }
    if (run.trace.ending != Ending::stuck) printed = run.trace.output.size();
    if (!stack.calls.empty() || printed > shown) show("The run stops here.", 0);
}

}  // namespace nqlab
