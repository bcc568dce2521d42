#include "course/marks/fetches.hpp"

#include "engine/base/text.hpp"

namespace nqlab {

std::vector<Fetch> fetchesIn(const std::vector<std::string>& record) {
    constexpr std::size_t timeDigits = 10;
    constexpr std::size_t commitDigits = 40;
    std::vector<Fetch> fetches;
    for (const std::string& line : record) {
        const std::vector<std::string> words = split(line, ' ');
        bool isWhole =
            words.front().size() == timeDigits && isDigits(words.front()) && words.back() == "end";
        std::vector<Tip> tips;
        for (std::size_t i = 1; i + 1 < words.size(); i++) {
            const std::vector<std::string> parts = split(words[i] + ":", ':');
            isWhole = isWhole && parts[0].size() == commitDigits;
            tips.push_back({parts[0], printableLine(parts[1])});
        }
        if (isWhole) fetches.push_back({std::stoll(words.front()), tips});
    }
    return fetches;
}

void dateByFetches(Commits& commits, const std::vector<Fetch>& fetches) {
    std::map<std::string, const Commit*> byId;
    for (const Commit& commit : commits.all) byId[commit.id] = &commit;
    const std::set<const Commit*> present = commits.withAncestors({&commits.all.front()});
    for (std::size_t i = 0; i < fetches.size(); i++) {
        // If a commit that it saw can no longer be read, there is no telling what it lacked.
        bool isKnown = true;
        CommitList tips;
        CommitList defaultTips;
        for (const auto& [id, branch] : fetches[i].tips) {
            if (byId.contains(id)) {
                tips.push_back(byId.at(id));
                if (branch.empty()) defaultTips.push_back(byId.at(id));
            } else if (!id.empty()) {
                isKnown = false;
            }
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
