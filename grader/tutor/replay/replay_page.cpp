#include "tutor/replay/replay_page.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

#include "engine/base/text.hpp"
#include "engine/json/finding_json.hpp"
#include "tutor/replay/replay_steps.hpp"

namespace nqlab {
namespace {

Json eventJson(const Event& event) {
    return {{"kind", eventKindNames.at(static_cast<std::size_t>(event.kind))},
            {"square", event.square},
            {"value", event.value},
            {"scripted", event.scripted != 0}};
}

Json piecesJson(const BoardState& board) {
    Json pieces = Json::array();
    for (const auto& [square, event] : board.pieces) pieces.push_back(eventJson(event));
    return pieces;
}

// The replay's log, with the output shared out among its entries. Entries repeat all the time, so
// each is given once, and `order` has their indexes.
Json logJson(const Run& run) {
    const std::string& output = run.traceToEnd().output;
    std::size_t shown = run.printedAtBegin();
    const auto outputUpTo = [&](std::size_t end) -> std::string {
        if (end <= shown || end > output.size()) return "";
        const std::size_t start = std::exchange(shown, end);
        return printable(replaceAll(output.substr(start, end - start), "\r", ""));
    };

    std::unordered_map<std::string, std::string> indexes;  // by key, as `order` writes them
    std::string order;
    Json entries = Json::array();
    for (auto& [kind, number, text] : replayLog(run)) {
        const auto index = static_cast<std::size_t>(number);
        const Event* event = kind == EntryKind::event ? &run.trace.events[index] : nullptr;
        std::string printed;
        if (event != nullptr) {
            text = kit::caption(run.trace, index);
            number = event->value;
            printed = outputUpTo(event->printed);
        } else if (kind == EntryKind::print) {
            number = 0;
            printed = outputUpTo(index);
        }
        const char* const name = entryKindNames.at(static_cast<std::size_t>(kind));
        std::string key = std::to_string(number).append(name).append(text) + '\0' + printed;
        // An event's caption names its kind and its square, so only this is not in the key yet.
        if (event != nullptr && event->scripted != 0) key.insert(0, "scripted ");
        std::string& known = indexes[key];
        if (known.empty()) {
            known = std::to_string(entries.size()) + " ";
            entries.push_back(
                {{"kind", name}, {"number", number}, {"text", text}, {"printed", printed}});
            if (event != nullptr) entries.back()["event"] = eventJson(*event);
        }
        order += known;
    }

    // A run that is cut short still ends with the end of its output.
    constexpr std::size_t lastScreenful = 2000;
    const bool isCut = run.end < run.trace.events.size() && output.size() > shown + lastScreenful;
    if (isCut) shown = output.size() - lastScreenful;
    return {{"entries", std::move(entries)},
            {"order", order},
            {"printedLast", (isCut ? "\n[output cut here]\n" : "") + outputUpTo(output.size())}};
}

}  // namespace

Json replayJson(const Run& run, const Submission& submission) {
    Json json = {{"title", run.description.title},
                 {"size", run.trace.scenario.size},
                 {"notice", run.notice},
                 {"outcome", run.description.outcome},
                 {"clash", run.description.clash},
                 {"problem", nullptr},
                 {"files", Json::array()},
                 {"minorFunctions", minorFunctions},
                 {"hasValues", !run.trace.stepLog.empty()},
                 {"start", piecesJson(boardStateBefore(run.trace, run.begin))},
                 {"finalBoard", run.skipsToEnd() ? piecesJson(finalBoardState(run)) : Json()},
                 {"log", logJson(run)}};
    if (std::optional<Finding> shown = run.finding) {
        shown->tried.clear();  // the run's title says the same
        json["problem"] = viewJson(viewOf(*shown));
        json["problem"]["moment"] = std::min(shown->moment, run.end) - run.begin;
    }
    if (!submission.source.empty()) {
        json["files"] = {
            {{"name", sourceName}, {"text", printable(submission.source)}},
            {{"name", headerName}, {"text", printable(submission.header.value_or(""))}}};
    }
    return json;
}

std::string replayData(const Run& run, const Submission& submission) {
    return replayJson(run, submission).dump();
}

std::string ReplayPage::render(const std::string& data, Audience audience) const {
    return fmt::format(fmt::runtime(page), fmt::arg("title", escapeHtml(title)),
                       fmt::arg("style", style), fmt::arg("script", script),
                       fmt::arg("presenting", audience == Audience::room),
                       fmt::arg("run", replaceAll(data, "<", "\\u003c")));
}

std::string ReplayPage::embeddable(const std::string& data) const {
    const std::size_t begin = page.find("<template");
    const std::size_t end = page.rfind("<script>");  // the page's own start-up
    return ReplayPage{"", page.substr(begin, end - begin), "", script}.render(data);
}

}  // namespace nqlab
