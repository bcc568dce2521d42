#include "replay/replay_page.hpp"

#include <fmt/format.h>

#include <map>

#include "kit/model/board.hpp"
#include "render/fill_in.hpp"
#include "report/score_json.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::string jsonList(const std::vector<std::string>& items) {
    return "[" + join(items, ",") + "]";
}

std::string jsonObject(const std::vector<std::pair<const char*, std::string>>& members) {
    std::vector<std::string> items;
    items.reserve(members.size());
    for (const auto& [key, value] : members) items.push_back(jsonString(key) + ":" + value);
    return "{" + join(items, ",") + "}";
}

std::string placeJson(const kit::Place& place) {
    if (place.line == 0) return "null";
    return jsonList(
        {jsonString(place.file), std::to_string(place.line), jsonString(place.function)});
}

// Numbers each distinct text once, since captions and stacks repeat all the time.
class Table {
public:
    std::string indexOf(const std::string& json) {
        const auto [entry, isNew] = indexes.try_emplace(json, items.size());
        if (isNew) items.push_back(json);
        return std::to_string(entry->second);
    }
    [[nodiscard]] std::string json() const { return jsonList(items); }

private:
    std::map<std::string, std::size_t> indexes;
    std::vector<std::string> items;
};

std::string framesJson(const kit::Trace& trace) {
    std::vector<std::string> frames;
    for (const kit::Frame& frame : trace.frames) {
        frames.push_back(
            fmt::format("[{},{}]", frame.parent, placeJson(trace.locate(frame.address))));
    }
    return jsonList(frames);
}

std::string entriesJson(const kit::Trace& trace) {
    const auto entry = [&](kit::Function function) {
        return placeJson(kit::placeOfFunction(trace, function));
    };
    return jsonObject({{"placeQueen", entry(kit::Function::placeQueen)},
                       {"locationIsOK", entry(kit::Function::locationIsOK)},
                       {"numQueens", entry(kit::Function::numQueens)},
                       {"removeQueen", entry(kit::Function::removeQueen)}});
}

std::string startingQueens(const Run& run) {
    std::vector<std::string> squares;
    const kit::Board board = kit::boardBefore(run.trace, run.begin);
    for (const kit::Square queen : board.queens()) {
        squares.push_back(fmt::format("[{},{}]", queen.row, queen.col));
    }
    return jsonList(squares);
}

std::string problemJson(const Run& run) {
    if (!run.moment) return "null";
    return jsonObject({{"event", std::to_string(std::min(*run.moment, run.end) - run.begin)},
                       {"mistake", jsonString(run.mistake)},
                       {"text", jsonString(run.explanation)},
                       {"place", placeJson({run.where.file, run.where.line, ""})}});
}

// page/timeline.js reads this.
std::string runJson(const Run& run, const Submission& submission) {
    const kit::Trace& trace = run.trace;
    Table captions;
    std::vector<std::string> events;
    std::vector<std::string> prints;
    std::size_t printed = run.begin == 0 ? 0 : trace.events[run.begin - 1].printed;
    const auto notePrint = [&](std::size_t upTo) {
        if (upTo == printed) return;
        const std::string text = replaceAll(trace.output.substr(printed, upTo - printed), "\r", "");
        prints.push_back(fmt::format("[{},{}]", events.size(), jsonString(text)));
        printed = upTo;
    };
    for (std::size_t i = run.begin; i < run.end; i++) {
        const kit::Event& event = trace.events[i];
        notePrint(event.printed);
        events.push_back(fmt::format("{},{},{},{},{},{},{}", static_cast<int>(event.kind),
                                     event.square.row, event.square.col, event.value,
                                     static_cast<int>(event.scripted), event.frame,
                                     captions.indexOf(jsonString(caption(event)))));
    }
    if (run.end == trace.events.size()) notePrint(trace.output.size());
    return jsonObject(
        {{"title", jsonString(run.title)},
         {"size", std::to_string(trace.scenario.size)},
         {"notice", jsonString(run.notice)},
         {"outcome", jsonString(run.outcome)},
         {"problem", problemJson(run)},
         {"files", jsonObject({{"nqueens.cpp", jsonString(submission.source)},
                               {"nqueens.hpp", jsonString(submission.header.value_or(""))}})},
         {"entries", entriesJson(trace)},
         {"frames", framesJson(trace)},
         {"endingFrame", std::to_string(trace.endingFrame)},
         {"queens", startingQueens(run)},
         {"captions", captions.json()},
         {"prints", jsonList(prints)},
         {"events", jsonList(events)}});
}

}  // namespace

ReplayPage::ReplayPage(const Home& home) {
    const fs::path folder = home.lab / "grader/replay/page";
    page = readFile(folder / "replay.html");
    style = readFile(home.lab / "grader/render/theme.css") + readFile(folder / "replay.css");
    for (const char* name : {"timeline.js", "board.js", "tree.js", "code.js", "player.js"}) {
        script += readFile(folder / name);
    }
}

std::string ReplayPage::render(const Run& run, const Graded& graded) const {
    return fillIn(
        page,
        {{"style", style}, {"script", script}, {"run", runJson(run, graded.submission.value())}});
}

}  // namespace nqlab
