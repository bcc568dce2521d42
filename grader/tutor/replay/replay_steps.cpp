#include "tutor/replay/replay_steps.hpp"

#include <algorithm>
#include <utility>

#include "engine/model/trace_queries.hpp"

namespace nqlab {
namespace {

int lineCodeOf(const Place& place) {
    return place.line == 0 ? 0 : lineCode(place.line, place.file == headerName);
}

class TimelineWriter {
public:
    explicit TimelineWriter(const Run& run) : run(run), trace(run.trace), next(run.begin) {
        for (std::size_t i = 0; i < run.begin; i++) open.apply(trace.events[i]);
    }

    std::vector<LogEntry> write() {
        const std::vector<LogEntry>& log = trace.stepLog;
        for (auto piece = log.begin(); piece != log.end();) {
            const auto gap = std::find_if(piece, log.end(), [](const LogEntry& entry) {
                return entry.kind == EntryKind::gap;
            });
            if (!writeLogged(piece, gap) || gap == log.end()) break;
            isAfterGap = true;
            piece = gap + 1;
        }
        while (next < run.end) writeUnlogged();
        writeEnding();
        return std::move(entries);
    }

private:
    using Position = std::vector<LogEntry>::const_iterator;

    struct OpenCall {
        std::string label;
        int line = 0;
    };

    // Writes a piece of the log that has no gap. Returns false if the replay ends within it.
    bool writeLogged(Position first, Position end) {
        const auto firstEvent = std::find_if(
            first, end, [](const LogEntry& entry) { return entry.kind == EntryKind::event; });
        if (firstEvent != end) {
            while (next < std::min(static_cast<std::size_t>(firstEvent->number), run.end))
                writeUnlogged();
        }
        if (first == end) return true;
        leaveLog();
        dropDownTo(0);
        isInLog = true;
        for (; first != end; ++first) {
            const LogEntry& entry = *first;
            if (entry.kind == EntryKind::event &&
                (next >= run.end || std::cmp_not_equal(entry.number, next)))
                return false;
            if (entry.kind == EntryKind::event) open.apply(trace.events[next++]);
            put(entry);
            if (next == run.end && run.end < trace.events.size()) return false;
        }
        return true;
    }

    void leaveLog() {
        if (isAfterGap && isInLog) entries.push_back({EntryKind::gap});
        if (isInLog) dropDownTo(0);
        isInLog = isAfterGap = false;
    }

    void writeUnlogged() {
        leaveLog();
        const Event& event = trace.events[next];
        const std::string label = labelOfRow(event.square.row);
        if (event.kind == EventKind::leave) {
            const auto own = std::find_if(stack.rbegin(), stack.rend(), [&](const OpenCall& call) {
                return call.label == label;
            });
            if (own != stack.rend()) {
                dropDownTo(static_cast<std::size_t>(stack.rend() - own));
                put({EntryKind::move, 0});
                put({EntryKind::returns, 0, event.value != 0 ? "true" : "false"});
                put({EntryKind::leave});
            }
            open.apply(event);
        }
        matchStack(callStack(trace, event.frame));
        put({EntryKind::event, static_cast<int>(next++)});
        if (event.kind == EventKind::call) {
            open.apply(event);
            put({EntryKind::call, lineCodeOf(placeOfFunction(trace, recursive)), label});
            put({EntryKind::begin});
        }
    }

    // The last that the log knows of an endless loop is worth more than the trace's bare lines.
    void writeEnding() {
        const bool isEndless = trace.ending == Ending::stuck || trace.ranAway();
        if (run.end < trace.events.size()) {
            if (!run.skipsToEnd()) return;
            open.rows.clear();
        } else if (isInLog && (isEndless || !isAfterGap)) {
            return;
        }
        leaveLog();
        matchStack(run.summary ? std::vector<Place>{} : callStack(trace, trace.endingFrame));
    }

    [[nodiscard]] std::string labelOfRow(int row) const {
        return recursive + "(" + std::to_string(row) + ")";
    }

    // `places` are innermost first. They lack the outer calls of a very deep stack, and there are
    // none where lines are not known. The calls that the events tell of are then left as they are.
    void matchStack(const std::vector<Place>& places) {
        std::vector<OpenCall> wanted;
        auto row = open.rows.begin();
        for (auto place = places.rbegin(); place != places.rend(); ++place) {
            const bool hasRow = place->function == recursive && row != open.rows.end();
            wanted.push_back({hasRow ? labelOfRow(*row++) : place->function, lineCodeOf(*place)});
        }
        if (row != open.rows.end()) {
            if (!stack.empty()) return;
            wanted.clear();
            for (const int each : open.rows) wanted.push_back({labelOfRow(each)});
        }
        std::size_t same = 0;
        while (same < std::min(stack.size(), wanted.size()) &&
               stack[same].label == wanted[same].label) {
            // Only the innermost call can move, so one that has moved ends what the two share.
            const bool hasMoved = stack[same].line != wanted[same].line;
            same++;
            if (hasMoved) break;
        }
        dropDownTo(same);
        if (same > 0 && stack.back().line != wanted[same - 1].line)
            put({EntryKind::move, wanted[same - 1].line});
        for (; same < wanted.size(); same++)
            put({EntryKind::call, wanted[same].line, wanted[same].label});
    }

    void dropDownTo(std::size_t depth) {
        while (stack.size() > depth) put({EntryKind::drop});
    }

    void put(const LogEntry& entry) {
        if (entry.kind == EntryKind::call) stack.push_back({entry.text, entry.number});
        if (entry.kind == EntryKind::move) stack.back().line = entry.number;
        if (entry.kind == EntryKind::leave || entry.kind == EntryKind::drop) stack.pop_back();
        entries.push_back(entry);
    }

    const Run& run;
    const Trace& trace;
    const std::string recursive = "placeQueen";
    std::size_t next;  // the event to write
    OpenCalls open;
    std::vector<OpenCall> stack;
    bool isInLog = false;  // the stack is the log's
    bool isAfterGap = false;
    std::vector<LogEntry> entries;
};

}  // namespace

std::vector<LogEntry> timelineOf(const Run& run) {
    return TimelineWriter(run).write();
}

}  // namespace nqlab
