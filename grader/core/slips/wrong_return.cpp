#include "core/slips/wrong_return.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

const ParsedFile& fileOf(const Place& place, const std::vector<ParsedFile>& files) {
    return files[place.file == files[1].name ? 1 : 0];
}

std::vector<Place> linesRun(const Trace& trace) {
    std::vector<Place> lines;
    for (const std::uint32_t address : trace.path) {
        if (Place place = trace.locate(address); place.line > 0) lines.push_back(std::move(place));
    }
    return lines;
}

// A compiler's clean-up code may count as the line of a return that did not run.
std::optional<std::size_t> returnOn(const ParsedFile& code, int line, std::string_view impossible) {
    for (std::size_t i = 0; i < code.tokens.size(); i++) {
        if (code.tokens[i].line == line && code.at(i) == "return" && code.at(i + 1) != impossible)
            return i;
    }
    return std::nullopt;
}

// Does it only hand on what one of the student's helpers returned?
bool handsOn(const ParsedFile& code, std::size_t at, const std::string& helper) {
    for (; at < code.tokens.size() && code.at(at) != ";"; at++) {
        if (code.at(at) == helper && code.at(at + 1) == "(") return true;
    }
    return false;
}

}  // namespace

void pointAtReturn(Finding& finding, const Trace& trace, const std::vector<ParsedFile>& files) {
    if (finding.moment >= trace.events.size()) return;
    const char* notReturned = trace.events[finding.moment].value != 0 ? "false" : "true";
    std::optional<std::pair<Place, std::size_t>> found;
    const std::vector<Place> lines = linesRun(trace);
    for (auto place = lines.rbegin(); place != lines.rend(); ++place) {
        const std::optional<std::size_t> at =
            returnOn(fileOf(*place, files), place->line, found ? "" : notReturned);
        if (!at || (found ? place->function == found->first.function
                          : place->function != finding.place.function))
            continue;
        // Clean-up that several returns share has the first one's line, and follows the real one.
        const auto earlier = place + 1;
        if (earlier != lines.rend() && earlier->function == place->function &&
            earlier->line > place->line && returnOn(fileOf(*earlier, files), earlier->line, ""))
            continue;
        if (found && !handsOn(fileOf(found->first, files), found->second, place->function)) break;
        found = {*place, *at};
    }
    if (!found) return;

    const ParsedFile& code = fileOf(found->first, files);
    finding.place = found->first;
    finding.placeReason = "That return gave the answer.";
    const std::vector<const Statement*> nest = code.around(found->second);
    const auto branch = std::find_if(nest.rbegin(), nest.rend(), [](const Statement* each) {
        return each->kind == Statement::Kind::branch;
    });
    if (branch != nest.rend() && code.tokens[(*branch)->open].line != finding.place.line) {
        finding.placeReason =
            "It led to the return on line " + std::to_string(finding.place.line) + ".";
        finding.place.line = code.tokens[(*branch)->open].line;
    }
}

bool hasIdleLoop(const Finding& finding, const Trace& trace, const std::vector<ParsedFile>& files) {
    const ParsedFile& code = fileOf(finding.place, files);
    const std::vector<Place> lines = linesRun(trace);
    for (std::size_t i = 0; i < code.tokens.size(); i++) {
        if (!isOneOf(code.at(i), {"for", "while"}) ||
            code.functionOn(code.tokens[i].line) != finding.place.function)
            continue;
        const std::vector<const Statement*> nest = code.around(i);
        if (nest.empty()) continue;
        const auto isInBody = [&](const Place& place) {
            return place.line > code.tokens[i].line &&
                   place.line <= code.tokens[nest.back()->last].line;
        };
        if (std::none_of(lines.begin(), lines.end(), isInBody)) return true;
    }
    return false;
}

}  // namespace nqlab
