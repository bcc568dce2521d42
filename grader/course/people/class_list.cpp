#include "course/people/class_list.hpp"

#include <algorithm>

#include "course/people/clone_names.hpp"
#include "course/people/names.hpp"
#include "course/people/platform_words.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// `matches` are one owner's. What was added goes with the work that comes first.
std::vector<SentWork> workIn(const std::vector<Match>& matches, bool platformFirst = true) {
    std::vector<SentWork> sent;
    std::vector<const Upload*> added;
    for (const Match& match : matches) {
        const Upload& upload = *match.upload;
        const bool bearsOwnName = match.reason == Reason::idAndName;
        const bool isCanvasGroups =
            upload.platform == Platform::canvas && !bearsOwnName && looksLikeGroupName(upload.name);
        if (match.isAdded) {
            added.push_back(&upload);
        } else {
            sent.push_back(
                {&upload, {}, match.reason == Reason::groupsName || isCanvasGroups, bearsOwnName});
        }
    }
    if (!platformFirst) std::ranges::reverse(sent);
    sent.front().added = added;
    return sent;
}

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

ClassList::ClassList(const std::vector<Upload>& uploads, const Roster& roster,
                     const CsvTable& groupsTable)
    : roster(roster), groupsTable(groupsTable), index(roster) {
    std::vector<Group> groups = groupsIn(groupsTable);
    for (const Group& team : moodleTeamsIn(roster, uploads)) groups.push_back(team);
    std::map<Owner, std::vector<Match>> matches;
    for (const Match& match : matchUploads(uploads, roster, index, groups))
        matches[match.owner()].push_back(match);

    addUploaders(uploads, matches);
    for (const Person& person : roster.people) {
        if (!byPerson.contains(&person)) addStudent({person.id, person.name, &person});
    }
    if (!roster.isGiven()) indexCloneNames(uploads);
    for (const Group& group : groups) {
        if (!group.isMoodleTeam) addGivenGroup(group);
    }
    for (const Group& group : groups) {
        if (matches.contains({.group = &group})) shareWork(group, matches.at({.group = &group}));
    }
    for (Student& student : students) {
        if (!teamsByMember.contains(&student)) addTeam("", {&student});
        student.standing = standingOf(student, roster, !teamOf(student).allWork().empty());
    }
    noteUploadsInDoubt();
}

void ClassList::noteUploadsInDoubt() {
    std::set<const Student*> meant;
    for (const std::string& id : idsInDoubt) {
        for (const Student* student : find(id)) meant.insert(student);
    }
    for (Student& student : students)
        student.hasUploadInDoubt = student.sent.empty() && meant.contains(&student);
}

// The rows come in the order of the uploads.
void ClassList::addUploaders(const std::vector<Upload>& uploads,
                             const std::map<Owner, std::vector<Match>>& matches) {
    const auto fromPlatform = static_cast<std::size_t>(std::ranges::count_if(
        uploads, [](const Upload& each) { return each.platform != Platform::none; }));
    std::map<const Upload*, std::pair<const Match*, std::vector<SentWork>>> rows;
    std::map<std::string, int> uses;
    for (const auto& [owner, theirs] : matches) {
        if (owner.group != nullptr) continue;
        // Of work that was sent in two ways, the way that most of the class took comes first.
        const std::vector<SentWork> sent = workIn(theirs, 2 * fromPlatform >= uploads.size());
        uses[sent.front().upload->id]++;
        rows[sent.front().upload] = {&theirs.front(), sent};
    }
    for (const auto& [upload, row] : rows)
        addUploader(*row.first, row.second, uses[upload->id] > 1);
}

// A row has its upload's id, unless that is someone else's too. Otherwise scores.csv would show one
// student's mark under another's id, and their files would overwrite each other.
void ClassList::addUploader(const Match& match, const std::vector<SentWork>& sent, bool sharesId) {
    const Upload& upload = *sent.front().upload;
    const Person* person = match.owner().person;
    const Person* namesake = index.byId(upload.id);
    Student student{upload.id, upload.name, person, sent, doubtAbout(match, index)};
    if (person != nullptr) {
        if (namesake != person && (namesake != nullptr || sharesId)) student.id = person->id;
        if (!person->name.empty()) student.name = person->name;
    } else if (match.isInDoubt() && match.named.group != nullptr) {
        if (!upload.isDefaultGroup()) student.id += " (" + match.named.group->name + ")";
    } else if (sharesId && namesake == nullptr) {
        if (student.doubt.empty()) student.doubt = "another upload has the id " + upload.id;
        student.id += " (" + (upload.name.empty() ? "upload" : upload.name) + ")";
    } else if (namesake != nullptr) {
        student.id += " (upload)";
    }
    addStudent(student);
    if (!student.isInDoubt()) return;
    idsInDoubt.push_back(upload.id);
    if (match.named.person != nullptr) idsInDoubt.push_back(match.named.person->id);
    if (match.named.group != nullptr) idsInDoubt.push_back(match.named.group->name);
}

const Student& ClassList::addStudent(Student student) {
    const std::string id = student.id;
    for (int copy = 2; byId.contains(student.id); copy++)
        student.id = id + " " + std::to_string(copy);
    const Student& added = students.emplace_back(std::move(student));
    byId[added.id] = &added;
    if (added.person != nullptr) byPerson[added.person] = &added;
    return added;
}

void ClassList::indexCloneNames(const std::vector<Upload>& uploads) {
    for (const Student& student : students) byCloneName[cloneKey(student.id)].insert(&student);
    for (const CloneNames& names : possibleCloneNames(uploads)) {
        for (const auto& [upload, name] : names) {
            if (byId.contains(upload->id)) byCloneName[cloneKey(name)].insert(byId.at(upload->id));
        }
    }
}

Team& ClassList::addTeam(const std::string& name, const std::vector<const Student*>& members) {
    Team& team = teams.emplace_back(Team{name, members});
    if (!name.empty()) teamsByName.try_emplace(folded(name), &team);
    for (const Student* member : members) teamsByMember[member] = &team;
    return team;
}

// With no roster, a member who uploaded nothing becomes a student.
const Student* ClassList::findOrAdd(const Group::Member& member) {
    for (const std::string& id : member.ids) {
        if (const Student* student = findOne(id)) return student;
    }
    if (!roster.isGiven()) return &addStudent({member.ids.front()});
    unusedRows.push_back(groupsTable.unknownId(*member.row, member.ids.front()));
    return nullptr;
}

void ClassList::addGivenGroup(const Group& group) {
    std::vector<const Student*> members;
    for (const Group::Member& member : group.members) {
        const Student* student = findOrAdd(member);
        if (student == nullptr || student->isInDoubt()) continue;
        const auto [first, isNew] = groupRows.try_emplace(student, member.row);
        if (isNew) members.push_back(student);
        if (teamsByMember.contains(student)) {
            groupsTable.complain(*member.row, member.ids.front() + " is in another group too, in " +
                                                  groupsTable.placeOf(*first->second));
        }
    }
    addTeam(group.name, members);
}

// A Moodle team may be in --groups under another name. Null if its members are in different groups.
Team* ClassList::teamFor(const Group& group) {
    if (!group.isMoodleTeam) return teamsByName.at(folded(group.name));
    std::vector<const Student*> members;
    std::set<Team*> given;
    for (const Group::Member& member : group.members) {
        members.push_back(findOne(member.ids.front()));
        given.insert(teamsByMember.contains(members.back()) ? teamsByMember.at(members.back())
                                                            : nullptr);
    }
    if (given.size() > 1) return nullptr;
    return *given.begin() != nullptr ? *given.begin() : &addTeam(group.name, members);
}

void ClassList::shareWork(const Group& group, const std::vector<Match>& matches) {
    Team* team = teamFor(group);
    for (const SentWork& work : workIn(matches)) {
        // Moodle's number is the group's own, but any other id should be a member's.
        const Student* named =
            work.upload->platform == Platform::moodle ? nullptr : findOne(work.upload->id);
        const auto doubt = [&](Reason reason) {
            addUploader({work.upload, reason, {.group = &group}}, {work}, false);
        };
        if (team == nullptr) {
            doubt(Reason::splitTeam);
        } else if (team->members.empty()) {
            doubt(Reason::noMembers);
        } else if (named != nullptr && std::ranges::count(team->members, named) == 0) {
            doubt(Reason::outsidersId);
        } else {
            team->sent.push_back(work);
        }
    }
}

const Student* ClassList::findOne(const std::string& id) const {
    if (byId.contains(id)) return byId.at(id);
    // scores.csv puts an apostrophe before an id that starts like a formula.
    if (id.starts_with("'") && byId.contains(id.substr(1))) return byId.at(id.substr(1));
    if (const Person* person = index.byAlias(id)) return byPerson.at(person);
    const auto clone = byCloneName.find(cloneKey(id));
    return clone != byCloneName.end() && clone->second.size() == 1 ? *clone->second.begin()
                                                                   : nullptr;
}

std::vector<const Student*> ClassList::find(const std::string& id) const {
    if (const Student* student = findOne(id)) return {student};
    const auto team = teamsByName.find(folded(id));
    return team == teamsByName.end() ? std::vector<const Student*>{} : team->second->members;
}

const Team& ClassList::teamOf(const Student& student) const {
    return *teamsByMember.at(&student);
}

}  // namespace nqlab
