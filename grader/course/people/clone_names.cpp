#include "course/people/clone_names.hpp"

#include <algorithm>
#include <set>

namespace nqlab {

std::vector<CloneNames> possibleCloneNames(const std::vector<Upload>& uploads) {
    std::map<std::pair<std::string, std::string>, CloneNames> byStartAndEnd;
    std::set<std::string> senders;
    for (const Upload& upload : uploads) {
        const std::string& id = upload.id;
        senders.insert(id);
        if (upload.platform != Platform::none) continue;
        const auto isBreak = [&id](std::size_t at) { return id[at] == '-' || id[at] == '_'; };
        for (std::size_t begin = 0; begin < id.size(); begin++) {
            if (begin > 0 && !isBreak(begin - 1)) continue;
            for (std::size_t end = begin + 1; end <= id.size(); end++) {
                if (end == id.size() ? begin == 0 : !isBreak(end)) continue;
                byStartAndEnd[{id.substr(0, begin), id.substr(end)}][&upload] =
                    id.substr(begin, end - begin);
            }
        }
    }
    std::vector<CloneNames> possible;
    for (auto& [startAndEnd, names] : byStartAndEnd) {
        // An end that only one of two uploads has is likely to be part of a username.
        const bool isChance =
            !startAndEnd.second.empty() && names.size() == 1 && senders.size() > 1;
        if (2 * names.size() >= senders.size() && !isChance) possible.push_back(std::move(names));
    }
    return possible;
}

CloneNames likeliestCloneNames(const std::vector<Upload>& uploads, const NameTest& isGroup,
                               const NameTest& isPerson) {
    CloneNames best;
    std::tuple<std::ptrdiff_t, std::size_t, std::size_t> bestRank;
    for (CloneNames& names : possibleCloneNames(uploads)) {
        const std::size_t sharers = names.size();
        std::erase_if(names, [&](const auto& each) {
            return !isGroup(each.second) && !isPerson(each.second);
        });
        const auto groups =
            std::ranges::count_if(names, [&](auto& each) { return isGroup(each.second); });
        const std::tuple rank(groups, names.size(), sharers);
        if (rank < bestRank) continue;
        if (rank > bestRank) best.clear();
        bestRank = rank;
        for (const auto& [upload, name] : names) {
            if (name.size() > best[upload].size()) best[upload] = name;
        }
    }
    return best;
}

}  // namespace nqlab
