#include "tutor/replay/replay_page.hpp"

#include <unordered_map>

#include "engine/base/fill_in.hpp"
#include "engine/base/text.hpp"
#include "engine/json/finding_json.hpp"
#include "tutor/replay/replay_steps.hpp"

namespace nqlab {
namespace {

Json eventJson(const Event& event) {
    return {{"kind", eventKindNames.at(static_cast<std::size_t>(event.kind))},
            {"row", event.square.row},
            {"col", event.square.col},
            {"value", event.value},
            {"scripted", event.scripted != 0}};
}

Json piecesJson(const BoardState& board) {
    Json pieces = Json::array();
    for (const auto& [square, event] : board.pieces) pieces.push_back(eventJson(event));
    return pieces;
}

// Entries repeat all the time, so each is given once, and `order` has their indexes.
void putTimeline(Json& json, const Trace& trace, const std::vector<LogEntry>& timeline) {
    std::unordered_map<std::string, std::size_t> indexes;
    std::string order;
    Json entries = Json::array();
    for (LogEntry entry : timeline) {
        const Event* event = nullptr;
        if (entry.kind == EntryKind::event) {
            const auto index = static_cast<std::size_t>(entry.number);
            event = &trace.events[index];
            // The caption tells of its kind and its square, so these two tell it from all others.
            entry = {entry.kind, event->scripted != 0 ? ~event->value : event->value,
                     kit::caption(trace, index)};
        }
        if (entry.kind == EntryKind::print) entry.number = 0;  // printsJson() tells the player
        const char* const kind = entryKindNames.at(static_cast<std::size_t>(entry.kind));
        const auto [known, isNew] = indexes.try_emplace(
            kind + std::to_string(entry.number) + " " + entry.text, indexes.size());
        order.append(order.empty() ? "" : " ").append(std::to_string(known->second));
        if (!isNew) continue;
        entries.push_back({{"kind", kind}, {"number", entry.number}, {"text", entry.text}});
        if (event != nullptr) entries.back()["event"] = eventJson(*event);
    }
    json["entries"] = std::move(entries);
    json["order"] = std::move(order);
}

// Each print comes with the index of the timeline's entry by which it had been printed.
Json printsJson(const Run& run, const std::vector<LogEntry>& timeline) {
    const std::vector<Event>& events = run.trace.events;
    const std::string& output = run.traceToEnd().output;
    Json prints = Json::array();
    std::size_t printed = run.begin == 0 ? 0 : events[run.begin - 1].printed;
    const auto notePrint = [&](std::size_t entry, std::size_t upTo) {
        if (upTo <= printed || upTo > output.size()) return;
        const std::string text = replaceAll(output.substr(printed, upTo - printed), "\r", "");
        prints.push_back({entry, printable(text)});
        printed = upTo;
    };
    for (std::size_t i = 0; i < timeline.size(); i++) {
        const auto number = static_cast<std::size_t>(timeline[i].number);
        if (timeline[i].kind == EntryKind::print) notePrint(i, number);
        if (timeline[i].kind == EntryKind::event) notePrint(i, events[number].printed);
    }
    // A run that is cut short still ends with the end of its output.
    constexpr std::size_t lastScreenful = 2000;
    if (run.end < events.size() && output.size() > printed + lastScreenful) {
        prints.push_back({timeline.size(), "\n[output cut here]\n"});
        printed = output.size() - lastScreenful;
    }
    notePrint(timeline.size(), output.size());
    return prints;
}

std::string inScript(const std::string& json) {
    return replaceAll(json, "<", "\\u003c");
}

}  // namespace

// tutor/player/run.d.ts has its type.
std::string replayData(const Run& run, const Submission& submission) {
    const Trace& trace = run.trace;
    Json json;
    json["title"] = run.description.title;
    json["size"] = limitsOf(trace.scenarioText).size;
    json["notice"] = run.notice;
    json["outcome"] = run.description.outcome;
    json["clash"] = boardJson(run.description.clash);
    json["problem"] = Json();
    if (run.finding) {
        Finding shown = *run.finding;
        shown.tried.clear();  // the run's title says the same
        json["problem"] = viewJson(viewOf(shown));
        json["problem"]["moment"] = std::min(shown.moment, run.end) - run.begin;
    }
    json["files"] = Json::array();
    if (!submission.source.empty()) {
        json["files"].push_back({{"name", sourceName}, {"text", printable(submission.source)}});
        json["files"].push_back(
            {{"name", headerName}, {"text", printable(submission.header.value_or(""))}});
    }
    json["minorFunctions"] = minorFunctions;
    json["hasValues"] = !trace.stepLog.empty();
    json["start"] = piecesJson(boardStateBefore(trace, run.begin));
    json["finalBoard"] = run.skipsToEnd() ? piecesJson(finalBoardState(run)) : Json();
    const std::vector<LogEntry> timeline = timelineOf(run);
    json["prints"] = printsJson(run, timeline);
    putTimeline(json, trace, timeline);
    return json.dump();
}

std::string ReplayPage::render(const std::string& data, Audience audience) const {
    return fillIn(page, {{"title", escapeHtml(title)},
                         {"style", style},
                         {"script", script},
                         {"audience", audience == Audience::room ? "room" : "student"},
                         {"run", inScript(data)}});
}

std::string ReplayPage::embeddable(const std::string& data) const {
    const std::size_t begin = page.find("<template");
    const std::size_t end = page.rfind("<script>");  // the page's own start-up
    return fillIn(page.substr(begin, end - begin), {{"script", script}, {"run", inScript(data)}});
}

}  // namespace nqlab
