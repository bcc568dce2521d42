#include "replay/animation.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>

#include "kit/explain/finding.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

using kit::EventKind;

// What stands on each square, and which one is being asked about.
class Scene {
public:
    explicit Scene(int size) : size(size) {}

    void apply(const kit::Event& event) {
        const std::pair key(event.square.row, event.square.col);
        if (event.kind == EventKind::add || event.kind == EventKind::paint) pieces[key] = event;
        const bool blockLeaves = event.kind == EventKind::paint && event.value < 0;
        if (event.kind == EventKind::remove || blockLeaves) pieces.erase(key);
        latest = event;
    }

    [[nodiscard]] std::vector<std::string> draw(const Style& style) const {
        std::vector<std::string> lines = {"   "};
        for (int col = 0; col < size; col++) lines[0] += fmt::format("{:>2} ", col);
        for (int row = 0; row < size; row++) {
            lines.push_back(fmt::format("{:>2} ", row));
            for (int col = 0; col < size; col++) lines.back() += drawSquare({row, col}, style);
        }
        return lines;
    }

private:
    [[nodiscard]] std::string drawSquare(kit::Square square, const Style& style) const {
        const auto piece = pieces.find({square.row, square.col});
        const bool queen = piece != pieces.end() && piece->second.kind == EventKind::add;
        const bool block = piece != pieces.end() && !queen;
        const bool asked = latest.square == square &&
                           (latest.kind == EventKind::ask || latest.kind == EventKind::answer);
        const bool refused = asked && latest.kind == EventKind::answer && latest.value == 0;
        std::string mark = style.color ? " " : ".";
        if (asked) mark = refused ? "x" : "?";
        if (block) mark = "#";
        if (queen) mark = style.color ? style.symbol("♛", "Q") : "Q";
        std::string cell = asked ? "[" + mark + "]" : " " + mark + " ";
        if (!style.color) return cell;

        constexpr std::array<int, 6> blockColors = {160, 34, 27, 184, 16, 231};
        int background = (square.row + square.col) % 2 == 0 ? 101 : 238;
        if (block) background = blockColors.at(static_cast<std::size_t>(piece->second.value) % 6);
        if (asked) background = refused ? 124 : 28;
        const bool gold = queen && piece->second.value == 0;
        return fmt::format("\x1b[1;48;5;{};38;5;{}m{}\x1b[0m", background, gold ? 220 : 255, cell);
    }

    int size;
    std::map<std::pair<int, int>, kit::Event> pieces;
    kit::Event latest;
};

// Redraws a block of lines in place. It changes no terminal mode and each frame is one write, so
// there is nothing to restore after Ctrl-C.
class Stage {
public:
    Stage(const Style& style, const std::function<void(std::string_view)>& write)
        : style(style), write(write), live(outputIsTerminal()) {}

    // The student's prints scroll by above the board, and stay in the terminal's history.
    void show(std::string_view printed, const std::vector<std::string>& lines, int delayMs) {
        std::string text = live && height > 0 ? fmt::format("\r\x1b[{}A", height) : "";
        const std::string endOfLine = live ? "\x1b[K\n" : "\n";
        for (const std::string& line : splitLines(style.safe(replaceAll(printed, "\r", "")))) {
            text += (live ? "\x1b[K" : "") + line + "\n";
        }
        for (const std::string& line : lines) text += line + endOfLine;
        height = fits(lines.size()) ? lines.size() : 0;
        if (live && height == 0) text += "This window is too short for the whole board.\n";
        write(text + (live ? "\x1b[J" : "\n"));
        sleepFor(std::chrono::milliseconds(live ? delayMs : 0));
    }

private:
    static bool fits(std::size_t lines) {
        winsize window{};
        return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 ||
               lines < window.ws_row;
    }

    const Style& style;
    const std::function<void(std::string_view)>& write;
    bool live;
    std::size_t height = 0;
};

bool isFrame(const Run& run, const kit::Event& event) {
    const kit::Scenario& scenario = run.trace.scenario;
    const bool ownProgram =
        scenario.action == kit::Action::solve && scenario.script == kit::Script::own;
    if (ownProgram) return event.kind == EventKind::show;
    return event.kind != EventKind::show && event.kind != EventKind::ask;
}

// Slow enough to follow a short run, and quick enough that a long one ends in about 15 seconds.
int suitableDelay(const Run& run, std::size_t end) {
    int frames = 1;
    for (std::size_t i = run.begin; i < end; i++) frames += int{isFrame(run, run.trace.events[i])};
    return std::min(15'000 / frames, 400);
}

}  // namespace

void animate(const Run& run, int delayMs, const Style& style,
             const std::function<void(std::string_view)>& write) {
    const kit::Trace& trace = run.trace;
    const std::size_t end = run.moment ? std::min(run.end, *run.moment + 1) : run.end;
    if (delayMs < 0) delayMs = suitableDelay(run, end);
    write(style.paint(Tone::strong, style.safe(kit::wrap(run.title))) + "\n");

    Scene scene(trace.scenario.size);
    for (std::size_t i = 0; i < run.begin; i++) scene.apply(trace.events[i]);
    std::size_t printed = run.begin == 0 ? 0 : trace.events[run.begin - 1].printed;
    Stage stage(style, write);
    const auto show = [&](std::size_t printedBy, const std::string& words, int pause) {
        std::vector<std::string> lines = scene.draw(style);
        lines.push_back(style.paint(Tone::faint, words));
        stage.show(std::string_view(trace.output).substr(printed, printedBy - printed), lines,
                   pause);
        printed = printedBy;
    };

    show(printed, "", delayMs);
    std::string words;
    bool undrawn = false;
    for (std::size_t i = run.begin; i < end; i++) {
        const kit::Event& event = trace.events[i];
        scene.apply(event);
        const bool changes = event.kind == EventKind::add || event.kind == EventKind::remove;
        if (changes || (isFrame(run, event) && event.kind != EventKind::show))
            words = caption(event);
        undrawn = !isFrame(run, event) && (undrawn || changes);
        if (isFrame(run, event)) show(event.printed, words, delayMs);
    }

    // An endless printer has filled the whole buffer; a screenful says as much.
    constexpr std::size_t mostOfRunaway = 1000;
    std::size_t last = end < trace.events.size() ? trace.events[end].printed : trace.output.size();
    if (trace.ending == kit::Ending::stuck) last = std::min(last, printed + mostOfRunaway);
    if (undrawn && trace.ending == kit::Ending::returned && end == trace.events.size()) {
        words = "The final board. Your code did not call showGrid() for it.";
    }
    if (undrawn || last > printed) show(last, words, 0);
}

}  // namespace nqlab
