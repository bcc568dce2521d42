#include "tutor/replay/replay_steps.hpp"

#include <utility>

#include "engine/model/trace_queries.hpp"

namespace nqlab {
namespace {

LogEntry callAt(const Place& place, const std::string& label) {
    return {EntryKind::call, place.line == 0 ? 0 : lineCode(place.line, place.file == headerName),
            label};
}

struct LogMerger {
    const Run& run;
    const Trace& trace = run.trace;
    std::size_t next = 0;  // the event to write
    OpenCalls open;
    std::vector<LogEntry> stack;  // the entry of each open call, with its present line
    bool isInLog = false;         // the stack is that of the run's own log
    bool isAfterGap = false;
    std::vector<LogEntry> entries;

    std::vector<LogEntry> merge() {
        while (next < run.begin) open.apply(trace.events[next++]);
        const std::vector<LogEntry>& log = trace.stepLog;
        for (auto entry = log.begin(); entry != log.end(); ++entry) {
            if (entry->kind == EntryKind::gap) {
                isAfterGap = true;
                continue;
            }
            if (!isInLog || isAfterGap) enterLog(entry);
            if (entry->kind == EntryKind::event) {
                if (next >= run.end || std::cmp_not_equal(entry->number, next)) break;
                open.apply(trace.events[next++]);
            }
            put(*entry);
            if (next == run.end && run.end < trace.events.size()) break;
        }
        while (next < run.end) writeUnlogged();
        writeEnding();
        return std::move(entries);
    }

    // Starts a piece of the run's own log, after any events that come before the first one in it.
    void enterLog(std::vector<LogEntry>::const_iterator entry) {
        for (; entry != trace.stepLog.end() && entry->kind != EntryKind::gap; ++entry) {
            if (entry->kind != EntryKind::event) continue;
            while (std::cmp_less(next, entry->number) && next < run.end) writeUnlogged();
            break;
        }
        leaveLog();
        dropDownTo(0);
        isInLog = true;
    }

    void leaveLog() {
        if (isAfterGap && isInLog) entries.push_back({EntryKind::gap});
        if (isInLog) dropDownTo(0);
        isInLog = isAfterGap = false;
    }

    void writeUnlogged() {
        leaveLog();
        const Event& event = trace.events[next];
        const std::string label = placeQueenText(event.square.row);
        if (event.kind == EventKind::leave) {
            std::size_t depth = stack.size();
            while (depth > 0 && stack[depth - 1].text != label) depth--;
            if (depth > 0) {
                dropDownTo(depth);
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
            put(callAt(placeOfFunction(trace, "placeQueen"), label));
            put({EntryKind::begin});
        }
    }

    // Ends on the stack that the trace has. An endless run keeps the log's, which has values.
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

    // `places` are innermost first. They lack the outer calls of a very deep stack, and there are
    // none where lines are not known. The calls that the events tell of are then left as they are.
    void matchStack(const std::vector<Place>& places) {
        std::vector<LogEntry> wanted;
        auto row = open.rows.begin();
        for (auto place = places.rbegin(); place != places.rend(); ++place) {
            const bool hasRow = place->function == "placeQueen" && row != open.rows.end();
            wanted.push_back(callAt(*place, hasRow ? placeQueenText(*row++) : place->function));
        }
        if (row != open.rows.end()) {
            if (!stack.empty()) return;
            for (const int each : open.rows) put(callAt({}, placeQueenText(each)));
            return;
        }
        for (std::size_t depth = 0; depth < wanted.size(); depth++) {
            if (depth == stack.size() || stack[depth].text != wanted[depth].text) {
                dropDownTo(depth);
                put(wanted[depth]);
            } else if (stack[depth].number != wanted[depth].number) {
                dropDownTo(depth + 1);  // only the innermost call can move
                put({EntryKind::move, wanted[depth].number});
            }
        }
        dropDownTo(wanted.size());
    }

    void dropDownTo(std::size_t depth) {
        while (stack.size() > depth) put({EntryKind::drop});
    }

    void put(const LogEntry& entry) {
        if (entry.kind == EntryKind::call) stack.push_back(entry);
        if (entry.kind == EntryKind::move) stack.back().number = entry.number;
        if (entry.kind == EntryKind::leave || entry.kind == EntryKind::drop) stack.pop_back();
        entries.push_back(entry);
    }
};

}  // namespace

std::vector<LogEntry> replayLog(const Run& run) {
    return LogMerger{run}.merge();
}

}  // namespace nqlab
