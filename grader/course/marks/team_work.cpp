#include "course/marks/team_work.hpp"
#include "engine/base/algorithms.hpp"

namespace nqlab {
namespace {

enum class Sender : std::uint8_t { student, team, partner };

Sender senderOf(const Grade& offer) {
    const auto isIt = [&](const SentWork& each) { return &each == offer.work; };
    if (anyOf(offer.student->sent, isIt)) return Sender::student;
    return anyOf(offer.team->sent, isIt) ? Sender::team : Sender::partner;
}

std::string uploadsName(const Grade& offer) {
    return offer.work->upload->handIns.front().entry;
}

Grade withDoubt(Grade grade, const std::string& doubt) {
    grade.doubt = doubt;
    return grade;
}

// Someone who had nothing in time would have been marked on their partner's work. Handing in late
// must not leave them with less, and nor must a late copy of the same code.
bool costsMoreThanItGains(const Grade& offer, const Grades& offers) {
    if (!offer.history.isMarkedLate()) return false;
    const bool hadNothing = offer.history.lateWork->inTime.value_or(0) == 0;
    return anyOf(offers, [&](const Grade& other) {
        return !other.isBlank && other.earnedByTests() > offer.earnedByTests() &&
               (hadNothing || other.code == offer.code);
    });
}

Grade firstChoice(const Grades& all, const Grade& nothing) {
    if (all.empty()) return nothing;
    const Grade& nearest = *std::ranges::min_element(all, {}, senderOf);
    Grades offers = all;
    std::erase_if(
        offers, [&](const Grade& each) { return each.isBlank || costsMoreThanItGains(each, all); });
    if (offers.empty()) return nearest;
    std::ranges::stable_sort(offers, {}, senderOf);

    const Grade& first = offers.front();
    const Sender sender = senderOf(first);
    const auto rival = std::find_if(offers.begin() + 1, offers.end(), [&](const Grade& other) {
        return first.code.empty() || other.code != first.code;
    });
    if (rival == offers.end()) {
        // The same source can score differently, as when one partner left the header out.
        return sender == Sender::partner ? std::ranges::max(offers, {}, &Grade::earnedByTests)
                                         : first;
    }
    if (sender == Sender::partner) {
        return withDoubt(nothing.student->sent.empty() ? nothing : nearest,
                         "sent no work, and has nobody else's, since the others' uploads differ");
    }
    if (senderOf(*rival) == sender)
        return withDoubt(first,
                         "marked on " + uploadsName(first) + ", not on " + uploadsName(*rival));
    return withDoubt(first, sender == Sender::student ? "marked on an upload of their own" : "");
}

}  // namespace

Grade chooseWork(const Grades& offers, const Grade& nothing) {
    Grade choice = firstChoice(offers, nothing);
    // Their own clone may be blank only because its work is late, or was never committed.
    for (const Grade& offer : offers) {
        const History& history = offer.history;
        const std::string unmarked =
            history.better.empty() ? history.later : history.better.front();
        if (senderOf(offer) == Sender::student && offer.work != choice.work && !unmarked.empty() &&
            choice.doubt.empty())
            choice.doubt = "not marked on " + uploadsName(offer) + ", where " + unmarked;
    }
    return choice;
}

}  // namespace nqlab
