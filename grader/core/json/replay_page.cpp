#include "core/json/replay_page.hpp"

#include <map>

#include "core/base/fill_in.hpp"
#include "core/base/text.hpp"
#include "core/json/finding_json.hpp"

namespace nqlab {
namespace {

Json placeJson(const Place& place) {
    return place.line == 0 ? Json() : Json{place.file, place.line, place.function};
}

// What each kind of event is called, and the function that it enters.
Json kindsJson(const Trace& trace) {
    Json kinds;
    for (std::size_t i = 0; i < eventKindNames.size(); i++) {
        const std::string function = puzzle().functionAt(static_cast<EventKind>(i));
        Json& kind = kinds.emplace_back();
        kind["name"] = eventKindNames[i];
        kind["function"] = function;
        kind["entry"] = function.empty() ? Json() : placeJson(trace.locateFunction(function));
    }
    return kinds;
}

// Seven numbers an event. Captions repeat all the time, so each is given once, and numbered.
void putEvents(Json& json, const Run& run) {
    const Trace& trace = run.trace;
    std::map<std::string, std::size_t> captions;
    std::vector<std::int32_t> numbers;
    const auto put = [&](const Event& event) {
        const auto [caption, isNew] =
            captions.try_emplace(puzzle().caption(event), captions.size());
        if (isNew) json["captions"].push_back(caption->first);
        numbers.insert(numbers.end(), {static_cast<int>(event.kind), event.square.row,
                                       event.square.col, event.value, event.scripted, event.frame,
                                       static_cast<int>(caption->second)});
    };
    std::size_t printed = run.begin == 0 ? 0 : trace.events[run.begin - 1].printed;
    const auto notePrint = [&](std::size_t event, std::size_t upTo) {
        if (upTo == printed) return;
        const std::string text = replaceAll(trace.output.substr(printed, upTo - printed), "\r", "");
        json["prints"].push_back({event - run.begin, printable(text)});
        printed = upTo;
    };
    json["captions"] = Json::array();
    json["prints"] = Json::array();
    for (std::size_t i = run.begin; i < run.end; i++) {
        notePrint(i, trace.events[i].printed);
        put(trace.events[i]);
    }
    // A run that is cut short still ends with the end of its output.
    constexpr std::size_t lastScreenful = 2000;
    if (run.end < trace.events.size() && trace.output.size() > printed + lastScreenful) {
        json["prints"].push_back({run.end - run.begin, "\n[output cut here]\n"});
        printed = trace.output.size() - lastScreenful;
    }
    notePrint(run.end, trace.output.size());
    json["events"] = numbers;
}

// pages/replay/timeline.js reads this.
Json runJson(const Run& run, const Submission& submission) {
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
    json["files"][labNames().source] = printable(submission.source);
    json["files"][labNames().header] = printable(submission.header.value_or(""));
    json["kinds"] = kindsJson(trace);
    json["frames"] = Json::array();
    json["start"] = Json::array();
    for (const Frame& frame : trace.frames) {
        json["frames"].push_back({frame.parent, placeJson(trace.locate(frame.address))});
    }
    json["endingFrame"] = trace.endingFrame;
    for (const auto& [square, event] : boardStateBefore(trace, run.begin).pieces) {
        json["start"].push_back({static_cast<int>(event.kind), square.first, square.second,
                                 event.value, event.scripted});
    }
    putEvents(json, run);
    return json;
}

std::string inScript(const std::string& json) {
    return replaceAll(json, "<", "\\u003c");
}

}  // namespace

std::string replayData(const Run& run, const Submission& submission) {
    return runJson(run, submission).dump();
}

std::string ReplayPage::render(const Run& run, const Submission& submission) const {
    return render(replayData(run, submission));
}

std::string ReplayPage::render(const std::string& data) const {
    return fillIn(page, {{"title", escapeHtml(title)},
                         {"style", style},
                         {"script", script},
                         {"run", inScript(data)}});
}

std::string ReplayPage::embeddable(const std::string& data) const {
    const std::size_t begin = page.find("<template");
    const std::size_t end = page.rfind("<script>");  // the page's own start-up
    return fillIn(page.substr(begin, end - begin), {{"script", script}, {"run", inScript(data)}});
}

}  // namespace nqlab
