#include "course/marks/team_work.hpp"

#include <algorithm>

namespace nqlab {
namespace {

bool isAmongWork(const SentWork* work, const std::vector<SentWork>& sent) {
    return std::ranges::any_of(sent, [work](const SentWork& each) { return &each == work; });
}

const std::string& uploadsName(const SentWork& work) {
    return work.upload->handIns.front().entry;
}

// Someone who had nothing in time would have been marked on their partner's work. Handing in late
// must not leave them with less, and nor must a late copy of the same code.
bool costsMoreThanItGains(const Result& result, const std::map<const SentWork*, Result>& results) {
    if (!result.history.isMarkedLate()) return false;
    const bool hadNothing = result.history.lateWork.value().inTime.value_or(0) == 0;
    return std::ranges::any_of(results, [&](const auto& entry) {
        const Result& other = entry.second;
        return !other.isBlank && other.earned > result.earned &&
               (hadNothing || other.code == result.code);
    });
}

Choice firstChoice(const Student& student, const Team& team,
                   const std::map<const SentWork*, Result>& results) {
    std::vector<const SentWork*> offers = team.allWork();
    std::stable_partition(offers.begin(), offers.end(),
                          [&](const SentWork* work) { return isAmongWork(work, student.sent); });
    if (offers.empty()) return {};
    const SentWork* fallback = offers.front();
    std::erase_if(offers, [&](const SentWork* work) {
        return results.at(work).isBlank || costsMoreThanItGains(results.at(work), results);
    });
    if (offers.empty()) return {fallback};

    const SentWork* first = offers.front();
    const std::string& code = results.at(first).code;
    const auto rival = std::find_if(offers.begin() + 1, offers.end(), [&](const SentWork* other) {
        return code.empty() || results.at(other).code != code;
    });
    for (const std::vector<SentWork>* sent : {&student.sent, &team.sent}) {
        if (!isAmongWork(first, *sent)) continue;
        if (rival == offers.end()) return {first};
        if (isAmongWork(*rival, *sent))
            return {first, "marked on " + uploadsName(*first) + ", not on " + uploadsName(**rival)};
        return {first, sent == &student.sent ? "marked on an upload of their own" : ""};
    }
    if (rival != offers.end()) {
        return {student.sent.empty() ? nullptr : fallback,
                "sent no work, and has nobody else's, since the others' uploads differ"};
    }
    // The same source can score differently, as when one partner left the header out.
    return {*std::ranges::max_element(
        offers, {}, [&](const SentWork* work) { return results.at(work).earned; })};
}

}  // namespace

Choice chooseWork(const Student& student, const Team& team,
                  const std::map<const SentWork*, Result>& results) {
    Choice choice = firstChoice(student, team, results);
    // Their own clone may be blank only because its work is late, or was never committed.
    for (const SentWork& own : student.sent) {
        const History& history = results.at(&own).history;
        const std::string unmarked =
            history.better.empty() ? history.later : history.better.front();
        if (&own == choice.work || unmarked.empty() || !choice.doubt.empty()) continue;
        choice.doubt = "not marked on " + uploadsName(own) + ", where " + unmarked;
    }
    return choice;
}

}  // namespace nqlab
