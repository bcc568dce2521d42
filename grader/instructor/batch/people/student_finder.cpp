#include "instructor/batch/people/student_finder.hpp"

#include "core/base/text.hpp"

namespace nqlab {

std::multimap<std::size_t, std::string> namesAfterPrefix(const std::vector<Student>& uploads) {
    std::map<std::string, std::vector<std::size_t>> sharing;
    std::size_t senders = 0;
    for (std::size_t i = 0; i < uploads.size(); i++) {
        senders += uploads[i].sentNothing() ? 0 : 1;
        if (uploads[i].platform != Platform::none || uploads[i].sentNothing()) continue;
        const std::string& id = uploads[i].id;
        for (std::size_t end = 1; end < id.size(); end++) {
            if (id[end - 1] == '-' || id[end - 1] == '_') sharing[id.substr(0, end)].push_back(i);
        }
    }
    std::multimap<std::size_t, std::string> names;
    for (const auto& [prefix, indexes] : sharing) {
        if (2 * indexes.size() < senders) continue;
        for (const std::size_t i : indexes) names.emplace(i, uploads[i].id.substr(prefix.size()));
    }
    return names;
}

StudentFinder::StudentFinder(const std::vector<Student>& students,
                             const std::optional<Roster>& roster) {
    if (roster) rosterIndex.emplace(*roster);
    for (std::size_t i = 0; i < students.size(); i++) {
        const Student& student = students[i];
        byId[student.id] = i;
        // scores.csv puts an apostrophe before an id that starts like a formula.
        byId.try_emplace("'" + student.id, i);
        if (student.rosterEntry) byRosterEntry[*student.rosterEntry] = i;
        if (!student.group.empty()) byGroup[lowerCase(student.group)].insert(i);
    }
    if (roster) return;
    for (const auto& [i, name] : namesAfterPrefix(students)) byClone[lowerCase(name)].insert(i);
}

std::optional<std::size_t> StudentFinder::one(const std::string& id) const {
    if (byId.contains(id)) return byId.at(id);
    if (const auto rosterEntry = rosterIndex ? rosterIndex->byAlias(id) : std::nullopt)
        return byRosterEntry.at(*rosterEntry);
    const auto clone = byClone.find(lowerCase(id));
    if (clone == byClone.end() || clone->second.size() != 1) return std::nullopt;
    return *clone->second.begin();
}

std::vector<std::size_t> StudentFinder::all(const std::string& id) const {
    if (const std::optional<std::size_t> student = one(id)) return {*student};
    return membersOf(id);
}

std::vector<std::size_t> StudentFinder::membersOf(const std::string& group) const {
    const auto found = byGroup.find(lowerCase(group));
    if (found == byGroup.end()) return {};
    return {found->second.begin(), found->second.end()};
}

}  // namespace nqlab
