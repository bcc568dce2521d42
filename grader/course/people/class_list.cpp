#include "course/people/class_list.hpp"

#include <fmt/format.h>

#include "course/people/names.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::string cloneKey(const std::string& name) {
    return withoutLeadingZeros(folded(name));
}

Standing standingOf(const Student& student, const Roster& roster, bool hasWork) {
    const bool isFromCanvas =
        roster.platform == Platform::canvas ||
        (!student.sent.empty() && student.sent.front().upload->platform == Platform::canvas);
    if (isFromCanvas && isOneOf(nameKey(student.name), {"studenttest", "teststudent"}))
        return Standing::testStudent;
    if (student.person == nullptr)
        return roster.isGiven() ? Standing::unmatched : Standing::counted;
    if (student.person->isUnassigned && !hasWork) return Standing::unassigned;
    return student.person->isExcused ? Standing::excused : Standing::counted;
}

}  // namespace

ClassList::ClassList(const Uploads& uploads, const Roster& roster, const Groups& givenGroups)
    : roster(roster) {
    Groups groups = givenGroups;
    for (const Group& team : moodleTeamsIn(roster, uploads)) groups.push_back(team);
    const WorkByOwner byOwner = matchUploads(uploads, roster, groups);

    // The rows come in the order of the uploads.
    std::map<const Upload*, Owner> rows;
    std::map<std::string, int> uses;
    for (const auto& [owner, owned] : byOwner) {
        if (owner.group != nullptr) continue;
        rows[owned.sent.front().upload] = owner;
        uses[owned.sent.front().upload->id]++;
    }
    for (const auto& [upload, owner] : rows)
        addUploader(owner.person, byOwner.at(owner), uses[upload->id] > 1);
    for (const Person& person : roster.people) {
        if (!byPerson.contains(&person)) addStudent({person.id, person.name, &person});
    }
    if (!roster.isGiven()) indexCloneNames(uploads);
    addGivenGroups(givenGroups);
    for (const auto& [owner, owned] : byOwner) {
        if (owner.group != nullptr) shareWork(*owner.group, owned);
    }

    std::set<const Student*> inDoubt;
    for (const std::string& id : idsInDoubt) {
        for (const Student* student : find(id)) inDoubt.insert(student);
    }
    for (Student& student : students) {
        if (!teamsByMember.contains(&student)) addTeam("", {&student});
        student.standing = standingOf(student, roster, !teamOf(student).allWork().empty());
        student.hasUploadInDoubt = student.sent.empty() && inDoubt.contains(&student);
    }
}

// A row has its upload's id, unless that is someone else's too. Otherwise scores.csv would show one
// student's mark under another's id, and their files would overwrite each other.
void ClassList::addUploader(const Person* person, const OwnedWork& owned, bool sharesId) {
    const auto& [named, doubt, sent] = owned;
    const Upload& upload = *sent.front().upload;
    const Person* namesake = roster.byId(upload.id);
    Student student{upload.id, upload.name, person, sent, doubt};
    if (person != nullptr) {
        if (namesake != person && (namesake != nullptr || sharesId)) student.id = person->id;
        if (!person->name.empty()) student.name = person->name;
    } else if (named.group != nullptr) {
        if (!upload.isDefaultGroup()) student.id += " (" + named.group->name + ")";
        idsInDoubt.push_back(named.group->name);
    } else if (namesake != nullptr) {
        student.id += " (upload)";
    } else if (sharesId) {
        if (student.doubt.empty()) student.doubt = "another upload has the id " + upload.id;
        student.id += " (" + (upload.name.empty() ? "upload" : upload.name) + ")";
    }
    if (!addStudent(student)->isInDoubt()) return;
    idsInDoubt.push_back(upload.id);
    if (named.person != nullptr) idsInDoubt.push_back(named.person->id);
}

const Student* ClassList::addStudent(Student student) {
    const std::string id = student.id;
    for (int copy = 2; byId.contains(student.id); copy++)
        student.id = fmt::format("{} {}", id, copy);
    const Student* added = &students.emplace_back(student);
    byId[student.id] = byPerson[student.person] = added;
    return added;
}

void ClassList::indexCloneNames(const Uploads& uploads) {
    for (const auto& [id, student] : byId) byCloneName[cloneKey(id)].insert(student);
    for (const CloneNames& names : possibleCloneNames(uploads)) {
        for (const auto& [upload, name] : names) {
            if (byId.contains(upload->id)) byCloneName[cloneKey(name)].insert(byId.at(upload->id));
        }
    }
}

Team* ClassList::addTeam(const std::string& name, const Students& members) {
    Team* team = &teams.emplace_back(Team{name, members});
    if (!name.empty()) teamsByName.try_emplace(folded(name), team);
    for (const Student* member : members) teamsByMember[member] = team;
    return team;
}

// With no roster, a member who uploaded nothing becomes a student.
void ClassList::addGivenGroups(const Groups& groups) {
    std::map<const Student*, std::string> firstPlaces;
    for (const Group& group : groups) {
        Students members;
        for (const auto& [ids, row] : group.members) {
            const Student* student = nullptr;
            for (const std::string& id : ids) {
                if (student == nullptr) student = findOne(id);
            }
            if (student == nullptr && roster.isGiven()) {
                unusedRows.push_back(row.unknownId(ids.front()));
                continue;
            }
            if (student == nullptr) student = addStudent({ids.front()});
            if (teamsByMember.contains(student)) {
                row.complain(ids.front() + " is in another group too, in " + firstPlaces[student]);
            }
            if (!student->isInDoubt() && firstPlaces.try_emplace(student, row.place()).second)
                members.push_back(student);
        }
        addTeam(group.name, members);
    }
}

// A Moodle team may be in --groups under another name. Null if its members are in different groups.
Team* ClassList::teamFor(const Group& group) {
    if (!group.isMoodleTeam) return teamsByName.at(folded(group.name));
    Students members;
    std::set<Team*> given;
    for (const Group::Member& member : group.members) {
        members.push_back(findOne(member.ids.front()));
        given.insert(valueIn(teamsByMember, members.back()));
    }
    if (given.size() > 1) return nullptr;
    return given.contains(nullptr) ? addTeam(group.name, members) : *given.begin();
}

void ClassList::shareWork(const Group& group, const OwnedWork& owned) {
    Team* team = teamFor(group);
    for (const SentWork& work : owned.sent) {
        // Moodle's number is the group's own, but any other id should be a member's.
        const Student* named =
            work.upload->platform == Platform::moodle ? nullptr : findOne(work.upload->id);
        std::string doubt = "it is named after " + group.name;
        if (team == nullptr) {
            doubt = "--groups splits the members of the team " + group.name;
        } else if (team->members.empty()) {
            doubt += ", none of whose members is known";
        } else if (named != nullptr && valueIn(teamsByMember, named) != team) {
            doubt += ", but has the id of someone who is no member";
        } else {
            team->sent.push_back(work);
            continue;
        }
        addUploader(nullptr, {owned.named, doubt, {work}}, false);
    }
}

const Student* ClassList::findOne(const std::string& id) const {
    if (byId.contains(id)) return byId.at(id);
    // scores.csv puts an apostrophe before an id that starts like a formula.
    if (id.starts_with("'") && byId.contains(id.substr(1))) return byId.at(id.substr(1));
    if (const Person* person = roster.byAlias(id)) return byPerson.at(person);
    return onlyItemIn(byCloneName, cloneKey(id));
}

Students ClassList::find(const std::string& id) const {
    if (const Student* student = findOne(id)) return {student};
    const Team* team = valueIn(teamsByName, folded(id));
    return team == nullptr ? Students{} : team->members;
}

}  // namespace nqlab
