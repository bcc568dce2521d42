#include "tutor/replay/animation.hpp"

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

bool isFrame(const Run& run, const Event& event) {
    if (run.description.pace == RunDescription::Pace::program) return event.kind == EventKind::show;
    return event.kind != EventKind::show && event.kind != EventKind::ask;
}

int framesUpTo(const Run& run, std::size_t end) {
    int frames = 0;
    for (std::size_t i = run.begin; i < end; i++) frames += int{isFrame(run, run.trace.events[i])};
    return frames;
}

}  // namespace

void animate(const Run& run, int delayMs, const Style& style, const FrameCallback& take) {
    if (!run.hasBoard()) return animateStack(run, delayMs, style, take);
    const Trace& trace = run.trace;
    const std::size_t end = run.finding ? std::min(run.end, run.finding->moment + 1) : run.end;
    if (delayMs < 0) delayMs = suitableDelay(framesUpTo(run, end));

    BoardState state = boardStateBefore(trace, run.begin);
    std::size_t printed = run.printedAtBegin();
    std::string cut;
    const auto show = [&](std::size_t printedBy, const std::string& words, int pause) {
        std::vector<std::string> lines = kit::drawBoard(state, style);
        lines.push_back(style.paint(Tone::faint, words));
        take(cut + style.safe(
                       replaceAll(trace.output.substr(printed, printedBy - printed), "\r", "")),
             lines, pause);
        printed = printedBy;
    };

    show(printed, "", delayMs);
    std::string words;
    bool undrawn = false;  // the board has changed since the last frame
    for (std::size_t i = run.begin; i < end; i++) {
        const Event& event = trace.events[i];
        advance(state, event);
        const bool changes = event.kind == EventKind::add || event.kind == EventKind::remove;
        const bool draws = isFrame(run, event);
        if (draws && !undrawn) words.clear();
        if (changes || (draws && event.kind != EventKind::show)) words = kit::caption(trace, i);
        undrawn = !draws && (undrawn || changes);
        if (draws) show(event.printed, words, delayMs);
    }

    // Of the output of an endless loop, only the last screenful is shown.
    constexpr std::size_t maxOfRunaway = 1000;
    const std::size_t last =
        end < trace.events.size() ? trace.events[end].printed : trace.output.size();
    if (trace.ending == Ending::stuck && last > printed + maxOfRunaway) {
        printed = last - maxOfRunaway;
        cut = "[output cut here]\n";
    }
    if (undrawn && trace.ending == Ending::returned && end == trace.events.size()) {
        words = "The final board. Your code did not show it.";
    }
    if (undrawn || last > printed) show(last, words, 0);
    if (run.skipsToEnd() && !run.finding) {
        state = finalBoardState(run);
        show(printed, "The board when the run ended.", 0);
    }
}

}  // namespace nqlab
