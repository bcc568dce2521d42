#include "engine/repair/wrong_return.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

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
        if (code.lineOf(i) == line && code.at(i) == "return" && code.at(i + 1) != impossible)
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

// An `if` that can settle the answer, since it returns or stores true or false, or counts.
struct Test {
    int line = 0;
    bool isNamed = false;  // it, or the text since the test before it, has a keyword
};

bool settlesAnswer(const ParsedFile& code, const Statement& body) {
    if (body.kind == Statement::Kind::block) {
        return std::any_of(body.parts.begin(), body.parts.end(),
                           [&](const Statement& part) { return settlesAnswer(code, part); });
    }
    return body.kind == Statement::Kind::simple &&
           isOneOf(code.at(body.last - 1), {"true", "false", "++"});
}

std::vector<Test> testsIn(const ParsedFile& code, const Statement& body,
                          const std::vector<std::string>& keywords) {
    std::vector<Test> tests;
    const std::vector<int> named = code.linesThatSay(keywords);
    int read = code.lineOf(body.first) - 1;  // the last line of the test before
    for (std::size_t i = body.first; i < body.last; i++) {
        if (code.at(i) != "if" || code.around(i).empty()) continue;
        const Statement& branch = *code.around(i).back();
        if (branch.first != i || branch.kind != Statement::Kind::branch ||
            !settlesAnswer(code, branch.parts[0]))
            continue;
        const int end = code.lineOf(branch.parts[0].last);
        const auto isHere = [&](int line) { return read < line && line <= end; };
        tests.push_back(
            {code.lineOf(branch.open), std::any_of(named.begin(), named.end(), isHere)});
        read = end;
    }
    return tests;
}

// Returns 0 if nothing singles one out. The best suspect is a test that the student has named for
// the missed reason. Then come one that catches it on other boards, one that refuses nothing, and
// one that catches a similar reason.
int lineOfMissedTest(std::vector<Test> tests, const RightRefusals& refusals,
                     const std::vector<std::string>& keywords, const LineOfAnswer& lineOf) {
    const auto named = std::find_if(tests.rbegin(), tests.rend(), std::mem_fn(&Test::isNamed));
    if (named != tests.rend()) return named->line;
    const auto takeTestOf = [&](std::optional<std::size_t> refusal) {
        const int line = refusal ? lineOf(*refusal) : 0;
        return std::erase_if(tests, [&](const Test& test) { return test.line == line; }) > 0 ? line
                                                                                             : 0;
    };
    if (const int same = takeTestOf(refusals.sameReason)) return same;
    const int similar = takeTestOf(refusals.similarReason);
    int other = 0;
    for (const std::size_t refusal : refusals.otherReasons)
        other = std::max(other, takeTestOf(refusal));
    // A refusal cannot be traced to a test that only sets a flag. If that is the only test, it must
    // be what refuses the squares for other reasons, so it is not blamed for this one.
    if (tests.size() == 1 && other == 0 && !refusals.otherReasons.empty()) return similar;
    // An idle test above one that works is more often a guard, such as one for the square's own
    // row.
    if (tests.empty() || (similar > 0 && tests.back().line < other)) return similar;
    // Of several idle tests for a diagonal the last is the copy. A column's test has no such twin.
    return tests.size() == 1 || !keywords.empty() ? tests.back().line : 0;
}

}  // namespace

void pointAtReturn(Finding& finding, const Trace& trace, const StudentCode& files) {
    if (finding.moment >= trace.events.size()) return;
    const char* notReturned = trace.events[finding.moment].value != 0 ? "false" : "true";
    std::optional<std::pair<Place, std::size_t>> found;
    const std::vector<Place> lines = linesRun(trace);
    for (auto place = lines.rbegin(); place != lines.rend(); ++place) {
        const std::optional<std::size_t> at =
            returnOn(files.fileOf(*place), place->line, found ? "" : notReturned);
        if (!at || (found ? place->function == found->first.function
                          : place->function != finding.place.function))
            continue;
        // Clean-up that several returns share has the first one's line, and follows the real one.
        const auto earlier = place + 1;
        if (earlier != lines.rend() && earlier->function == place->function &&
            earlier->line > place->line && returnOn(files.fileOf(*earlier), earlier->line, ""))
            continue;
        if (found && !handsOn(files.fileOf(found->first), found->second, place->function)) break;
        found = {*place, *at};
    }
    if (!found) return;

    const ParsedFile& code = files.fileOf(found->first);
    finding.place = found->first;
    finding.placeReason = "That return gave the answer.";
    const std::vector<const Statement*> nest = code.around(found->second);
    const auto branch = std::find_if(nest.rbegin(), nest.rend(), [](const Statement* each) {
        return each->kind == Statement::Kind::branch;
    });
    if (branch != nest.rend() && code.lineOf((*branch)->open) != finding.place.line) {
        finding.placeReason =
            "It led to the return on line " + std::to_string(finding.place.line) + ".";
        finding.place.line = code.lineOf((*branch)->open);
    }
}

void pointAtMissedTest(Finding& finding, const RightRefusals& refusals, const LineOfAnswer& lineOf,
                       const StudentCode& files) {
    const ParsedFile& code = files.fileOf(finding.place);
    const std::optional<std::size_t> at = returnOn(code, finding.place.line, "");
    const std::vector<const Statement*> nest =
        at ? code.around(*at) : std::vector<const Statement*>{};
    const bool isLastReturn = nest.size() == 2;
    if (!isLastReturn) return;
    const int line = lineOfMissedTest(testsIn(code, *nest[0], finding.keywords), refusals,
                                      finding.keywords, lineOf);
    const bool returnsConstant =
        isOneOf(code.at(*at + 1), {"true", "false"}) || code.at(*at + 2) == ";";
    if (line == 0 && returnsConstant) {
        finding.place = files.locate(code.outermostFunctionAt(*at)->name);
        finding.placeReason.clear();
    }
    if (line == 0) return;
    finding.place.line = line;
    finding.placeReason = "That condition let the square through.";
}

}  // namespace nqlab
