#include "instructor/batch/people/roster_matching.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "instructor/batch/people/platform_match.hpp"
#include "instructor/batch/people/student_finder.hpp"
#include "instructor/batch/people/teams.hpp"

namespace nqlab {
namespace {

// Clones are named <assignment>-<username>, and a username may have dashes of its own. The
// assignment is the prefix that leaves the most usernames, or the shortest such.
std::string assignmentPrefix(const std::vector<Student>& students, const RosterIndex& finder) {
    std::map<std::string, int> matches;
    for (const auto& [i, name] : namesAfterPrefix(students)) {
        const std::string& id = students[i].id;
        if (finder.byAlias(name)) matches[id.substr(0, id.size() - name.size())]++;
    }
    const auto best =
        std::max_element(matches.begin(), matches.end(), [](const auto& a, const auto& b) {
            return std::pair(a.second, b.first.size()) < std::pair(b.second, a.first.size());
        });
    return best == matches.end() ? "" : best->first;
}

// Work that was added as ID.cpp belongs with the platform's upload of that id.
void joinAddedWork(std::vector<Student>& students) {
    std::multimap<std::string, Student*> fromPlatform;
    for (Student& student : students) {
        if (student.platform != Platform::none) fromPlatform.emplace(student.id, &student);
    }
    for (Student& added : students) {
        if (added.platform != Platform::none || fromPlatform.count(added.id) != 1) continue;
        fromPlatform.find(added.id)->second->sent.takeAdded(added.sent);
        added.id.clear();
    }
    std::erase_if(students, [](const Student& student) { return student.id.empty(); });
}

// An id names a student's files, so two who share one would overwrite each other.
void separateEqualIds(std::vector<Student>& students) {
    std::map<std::string, int> uses;
    for (const Student& student : students) uses[student.id]++;
    for (Student& student : students) {
        if (student.rosterEntry || uses[student.id] == 1) continue;
        if (student.doubt.empty()) student.doubt = "another upload has the id " + student.id;
        student.id += " (" + (student.name.empty() ? "upload" : student.name) + ")";
    }
}

class RosterMatcher {
public:
    RosterMatcher(const Roster& roster, std::vector<Student>& students)
        : roster(roster), finder(roster), students(students), taken(roster.entries.size()) {}

    void matchAll() {
        std::vector<Student> members = takeTeamMembers(roster, students);
        matchPlatformUploads();
        joinAddedWork(students);
        matchOtherUploads();
        for (Student& member : members) addMember(std::move(member));
        for (std::size_t i = 0; i < taken.size(); i++) {
            if (taken[i]) continue;
            students.push_back({.id = roster.entries[i].id});
            assignEntry(students.back(), i);
        }
    }

private:
    void assignEntry(Student& student, std::size_t index) {
        const RosterEntry& entry = roster.entries[index];
        taken[index] = true;
        student.rosterEntry = index;
        student.late = student.late || entry.late;
        student.section = entry.section;
        if (!entry.name.empty()) student.name = entry.name;
    }

    // If two uploads match a roster entry equally well, neither gets it.
    void matchBy(const std::function<std::optional<std::size_t>(Student&)>& find) {
        std::map<std::size_t, std::vector<Student*>> claims;
        for (Student& student : students) {
            const std::optional<std::size_t> index =
                student.rosterEntry ? std::nullopt : find(student);
            if (index) claims[*index].push_back(&student);
        }
        for (const auto& [index, claimants] : claims) {
            for (Student* student : claimants) {
                if (claimants.size() == 1 && !taken[index]) {
                    assignEntry(*student, index);
                } else {
                    student->doubt =
                        "another upload also matches the roster's " + roster.entries[index].id;
                }
            }
        }
    }

    // Otherwise scores.csv would show one student's mark under another's id.
    void giveUpBorrowedId(Student& student) const {
        const std::optional<std::size_t> owner = finder.byId(student.id);
        if (!owner || owner == student.rosterEntry) return;
        student.id = student.rosterEntry ? roster.entries[*student.rosterEntry].id
                                         : student.id + " (upload)";
    }

    void matchPlatformUploads() {
        std::map<const Student*, std::optional<std::size_t>> claimed;
        for (Student& student : students) {
            if (student.platform == Platform::none) continue;
            const RosterMatch claim = matchPlatformUpload(student, roster, finder);
            claimed[&student] = claim.rosterEntry;
            student.doubt = claim.doubt;
        }
        matchBy([&](Student& s) { return claimed[&s] == finder.byId(s.id) ? claimed[&s] : none; });
        matchBy([&](Student& s) { return claimed[&s]; });
        for (Student& student : students) {
            if (student.platform != Platform::none) giveUpBorrowedId(student);
        }
    }

    // A platform's number could equal someone else's student number by chance, so it is no alias.
    void matchOtherUploads() {
        const std::string prefix = assignmentPrefix(students, finder);
        for (const bool loose : {false, true}) {
            if (loose) joinLooseFiles();
            const auto isOpen = [loose](const Student& student) {
                return student.platform == Platform::none && student.doubt.empty() &&
                       student.isLoose == loose;
            };
            matchBy([&](Student& s) { return isOpen(s) ? finder.byId(s.id) : none; });
            matchBy([&](Student& s) { return isOpen(s) ? finder.byAlias(s.id) : none; });
            matchBy([&](Student& s) {
                const bool isClone = isOpen(s) && s.id.starts_with(prefix);
                return isClone ? finder.byAlias(s.id.substr(prefix.size())) : none;
            });
        }
        for (Student& student : students) giveUpBorrowedId(student);
    }

    // Work may be added under any name that the roster has for a student.
    void joinLooseFiles() {
        std::map<std::optional<std::size_t>, Student*> matched;
        for (Student& student : students) {
            if (student.rosterEntry) matched[student.rosterEntry] = &student;
        }
        for (Student& added : students) {
            const auto owner = matched.find(added.isLoose ? finder.byAlias(added.id) : none);
            if (owner == matched.end() || !owner->second->sent.replacement.empty()) continue;
            owner->second->sent.takeAdded(added.sent);
            added.id.clear();
        }
        std::erase_if(students, [](const Student& student) { return student.id.empty(); });
    }

    void addMember(Student member) {
        if (member.rosterEntry && taken[*member.rosterEntry]) {
            for (Student& student : students) {
                if (student.rosterEntry == member.rosterEntry)
                    student.doubt = "marked on an upload of their own, not on their team's";
            }
            return;
        }
        if (member.rosterEntry) {
            assignEntry(member, *member.rosterEntry);
        } else {
            giveUpBorrowedId(member);
        }
        students.push_back(std::move(member));
    }

    static constexpr std::optional<std::size_t> none = std::nullopt;

    const Roster& roster;
    RosterIndex finder;
    std::vector<Student>& students;
    std::vector<bool> taken;
};

}  // namespace

std::vector<Student> matchToRoster(std::vector<Student> uploads,
                                   const std::optional<Roster>& roster) {
    if (roster) {
        RosterMatcher(*roster, uploads).matchAll();
    } else {
        joinAddedWork(uploads);
    }
    separateEqualIds(uploads);
    return uploads;
}

}  // namespace nqlab
