#include "course/marks/fetches.hpp"

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::optional<Fetch> fetchIn(const std::string& line) {
    constexpr std::size_t timeDigits = 10;
    constexpr std::size_t commitDigits = 40;
    const std::vector<std::string> words = split(line, ' ');
    if (words.front().size() != timeDigits || !isDigits(words.front()) || words.back() != "end")
        return std::nullopt;
    Fetch fetch{std::stoll(words.front())};
    for (std::size_t i = 1; i + 1 < words.size(); i++) {
        const std::vector<std::string> parts = split(words[i], ':');
        if (parts.front().size() != commitDigits) return std::nullopt;
        fetch.tips.push_back({parts.front(), parts.size() > 1 ? printableLine(parts[1]) : ""});
    }
    return fetch;
}

}  // namespace

FetchRecord readFetchRecord(std::string_view text) {
    FetchRecord record;
    for (const std::string& line : splitLines(text)) {
        if (const std::optional<Fetch> fetch = fetchIn(line)) {
            record.fetches.push_back(*fetch);
        } else {
            record.isWhole = false;
        }
    }
    return record;
}

void dateByFetches(Commits& commits, const std::vector<Fetch>& fetches) {
    std::map<std::string, const Commit*> byId;
    for (const Commit& commit : commits.all) byId[commit.id] = &commit;
    const std::set<const Commit*> present = commits.withAncestors({&commits.all.front()});
    for (std::size_t i = 0; i < fetches.size(); i++) {
        // If a commit that it saw can no longer be read, there is no telling what it lacked.
        bool isKnown = true;
        std::vector<const Commit*> tips;
        std::vector<const Commit*> defaultTips;
        for (const Tip& tip : fetches[i].tips) {
            isKnown = isKnown && (tip.commit.empty() || byId.contains(tip.commit));
            if (!byId.contains(tip.commit)) continue;
            tips.push_back(byId.at(tip.commit));
            if (tip.branch.empty()) defaultTips.push_back(tips.back());
        }
        const std::set<const Commit*> seen = commits.withAncestors(tips);
        const std::set<const Commit*> onDefault = commits.withAncestors(defaultTips);
        for (Commit& commit : commits.all) {
            if (seen.contains(&commit)) commit.seenAt = std::min(commit.seenAt, fetches[i].time);
            if (commit.seenAt == Commit::never && isKnown) commit.lackedAt = fetches[i].time;
            if (onDefault.contains(&commit) && !present.contains(&commit))
                commit.droppedAt = fetches[std::min(i + 1, fetches.size() - 1)].time;
        }
    }
}

}  // namespace nqlab
