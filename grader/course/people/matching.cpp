#include "course/people/matching.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/people/clone_names.hpp"
#include "course/people/names.hpp"
#include "course/people/platform_words.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// What the rules go by. Each Owner is the one that some part of the upload's name points to.
struct Clues {
    const Upload& upload;
    const Roster& roster;
    bool rosterHasTeams = false;
    Owner stranger = {.stranger = &upload};
    Owner byId = {}, byName = {}, byAlias = {}, byCloneName = {}, byEarlierUpload = {},
          byGroupsName = {};
    bool fitsTwoGroups = false;

    [[nodiscard]] bool isFrom(Platform platform) const { return upload.platform == platform; }
    [[nodiscard]] bool hasPlainRoster() const { return roster.platform == Platform::none; }

    [[nodiscard]] bool isNameHidden() const {
        return upload.anonymous ||
               (roster.worksheet &&
                nameKey(upload.name) == nameKey(roster.worksheet->participantWord));
    }

    [[nodiscard]] bool nameConfirmsId() const {
        if (!byId || isNameHidden()) return false;
        return byName ? byName == byId : couldBeSameName(upload.name, byId.person->name);
    }

    // The roster has the id, and there is no name on one side or the other to check it by.
    [[nodiscard]] bool hasNumberAlone() const {
        if (!byId || byName) return false;
        if (isNameHidden()) return true;
        const std::string& listed = byId.person->name;
        // A name that has lost all its letters could be any other such name, a team's too.
        if (nameKey(upload.name).empty()) {
            return !(isFrom(Platform::moodle) && rosterHasTeams) &&
                   (!contains(upload.name, "?") || nameKey(asciiOnly(listed)).empty());
        }
        const bool mayBeTeam = isFrom(Platform::moodle) && looksLikeGroupName(upload.name);
        return listed.empty() && !mayBeTeam && !(roster.worksheet && !roster.worksheet->name);
    }
};

struct Rule {
    Reason reason = Reason::unlisted;
    Owner Clues::*named = nullptr;  // the rule is skipped if this points to nobody
    bool (*holds)(const Clues&) = [](const Clues&) { return true; };
};

// In each table, the first rule that holds decides.
const std::initializer_list<Rule> groupRules = {
    {Reason::twoGroups, &Clues::byGroupsName, [](const Clues& c) { return c.fitsTwoGroups; }},
    {Reason::severalWithNoTeam, &Clues::byGroupsName,
     [](const Clues& c) {
         const Group& group = *c.byGroupsName.group;
         return c.upload.isDefaultGroup() && group.isMoodleTeam && group.members.size() > 1;
     }},
    {Reason::groupsName, &Clues::byGroupsName},
};

// A platform's number could equal someone's student number by chance, so it is never an alias. And
// a gradebook is imported by its ids, so only a plain roster's people are found by name.
const std::initializer_list<Rule> platformRules = {
    {Reason::idAndName, &Clues::byId, [](const Clues& c) { return c.nameConfirmsId(); }},
    {Reason::name, &Clues::byName, [](const Clues& c) { return !c.byId && c.hasPlainRoster(); }},
    {Reason::nameAgainstId, &Clues::byName, [](const Clues& c) { return c.hasPlainRoster(); }},
    {Reason::nameUnderOtherId, &Clues::byName, [](const Clues& c) { return !c.byId; }},
    {Reason::twoIds, &Clues::stranger,
     [](const Clues& c) { return !c.upload.otherId.empty() && (!c.byId || c.hasNumberAlone()); }},
    {Reason::groupUnderMembersId, &Clues::byId,
     [](const Clues& c) {
         return c.isFrom(Platform::canvas) && c.roster.platform == Platform::canvas && !c.byName &&
                c.upload.otherId.empty() && looksLikeGroupName(c.upload.name);
     }},
    {Reason::idOfSomeoneElse, &Clues::byId, [](const Clues& c) { return !c.hasNumberAlone(); }},
    {Reason::id, &Clues::byId, [](const Clues& c) { return c.isFrom(c.roster.platform); }},
    {Reason::otherSystemsId, &Clues::byId, [](const Clues& c) { return !c.hasPlainRoster(); }},
    {Reason::id, &Clues::byId, [](const Clues& c) { return c.isFrom(Platform::canvas); }},
    {Reason::moodleNumberAlone, &Clues::byId},
};

const std::initializer_list<Rule> plainRules = {
    // Canvas names a group's upload after one member, and work added under that id is the group's.
    {Reason::earlierUploadsId, &Clues::byEarlierUpload,
     [](const Clues& c) { return c.byEarlierUpload.group != nullptr; }},
    {Reason::id, &Clues::byId},
    {Reason::earlierUploadsId, &Clues::byEarlierUpload},
    {Reason::alias, &Clues::byAlias},
    {Reason::cloneName, &Clues::byCloneName},
};

Match firstRuleThatHolds(const Clues& clues) {
    for (const auto& rules :
         {groupRules, clues.isFrom(Platform::none) ? plainRules : platformRules}) {
        for (const Rule& rule : rules) {
            if (clues.*rule.named && rule.holds(clues))
                return {&clues.upload, rule.reason, clues.*rule.named};
        }
    }
    return {&clues.upload, Reason::unlisted, clues.stranger};
}

class Matcher {
public:
    Matcher(const std::vector<Upload>& uploads, const Roster& roster, const RosterIndex& index,
            const std::vector<Group>& groups)
        : uploads(uploads), roster(roster), index(index) {
        for (const Group& group : groups) {
            auto& byKey = group.isMoodleTeam ? teams : givenGroups;
            byKey[groupKey(group.name)].push_back(&group);
            if (asciiOnly(group.name) != group.name)
                byKey["?" + groupKey(asciiOnly(group.name))].push_back(&group);
        }
        cloneNames = likeliestCloneNames(
            uploads, [&](const std::string& name) { return givenGroups.contains(groupKey(name)); },
            [&](const std::string& name) { return index.byAlias(name) != nullptr; });
    }

    // Matches the uploads of one kind.
    void matchAll(bool (*isOfKind)(const Upload&)) {
        std::map<Owner, std::vector<Match>> claims;
        for (const Upload& upload : uploads) {
            if (!isOfKind(upload)) continue;
            const Match match = firstRuleThatHolds(cluesFor(upload));
            claims[match.owner()].push_back(match);
        }
        for (const auto& [owner, rivals] : claims) {
            for (const Match& match : rivals) matches.push_back(settled(match, rivals));
        }
        for (const Match& match : matches) {
            // A Moodle team's number is nobody's id.
            if (match.upload->platform != Platform::moodle || match.owner().group == nullptr)
                ownersById[match.upload->id].insert(match.owner());
            taken.insert(match.owner());
        }
    }

    std::vector<Match> matches;

private:
    [[nodiscard]] Clues cluesFor(const Upload& upload) const {
        Clues clues{upload, roster, !teams.empty()};
        if (upload.anonymous && upload.platform == Platform::canvas) return clues;
        clues.byId.person = index.byIdOf(upload);
        clues.byAlias.person = index.byAlias(upload.id);
        if (!clues.isNameHidden()) clues.byName.person = index.byName(upload.name);
        if (cloneNames.contains(&upload))
            clues.byCloneName.person = index.byAlias(cloneNames.at(&upload));
        if (ownersById.contains(upload.id) && ownersById.at(upload.id).size() == 1)
            clues.byEarlierUpload = *ownersById.at(upload.id).begin();
        const std::vector<const Group*> groups = groupsNamedBy(upload);
        if (!groups.empty()) clues.byGroupsName.group = groups.front();
        clues.fitsTwoGroups = groups.size() > 1;
        return clues;
    }

    [[nodiscard]] std::vector<const Group*> groupsNamedBy(const Upload& upload) const {
        std::string key = groupKey(upload.platform == Platform::none ? upload.id : upload.name);
        // A name that has lost its letters beyond ASCII is known by the rest, if there is any.
        if (contains(upload.name, "?") && !key.empty() && !givenGroups.contains(key) &&
            !teams.contains(key))
            key.insert(0, "?");
        if (givenGroups.contains(key)) return givenGroups.at(key);
        const std::string shortKey =
            cloneNames.contains(&upload) ? groupKey(cloneNames.at(&upload)) : "";
        if (givenGroups.contains(shortKey)) return givenGroups.at(shortKey);
        if (upload.platform != Platform::moodle || upload.anonymous || !teams.contains(key))
            return {};
        for (const Group* team : teams.at(key)) {
            if (replaceAll(team->name, "&", "amp;") == upload.name) return {team};
        }
        return key.empty() ? std::vector<const Group*>{} : teams.at(key);
    }

    // If two uploads of one kind claim an owner equally well, neither gets it.
    [[nodiscard]] Match settled(Match match, const std::vector<Match>& rivals) const {
        const bool isBeaten = std::ranges::any_of(rivals, [&](const Match& rival) {
            return rival.upload != match.upload && rival.reason <= match.reason;
        });
        const bool isTeams = match.named.group != nullptr && match.named.group->isMoodleTeam;
        if (isBeaten)
            return {match.upload, isTeams ? Reason::twoGroups : Reason::contested, match.named};
        const auto earlier = ownersById.find(match.upload->id);
        match.isAdded = match.upload->isLoose ? taken.contains(match.owner())
                                              : earlier != ownersById.end() &&
                                                    earlier->second.contains(match.owner());
        return match;
    }

    const std::vector<Upload>& uploads;
    const Roster& roster;
    const RosterIndex& index;
    std::map<std::string, std::vector<const Group*>> givenGroups, teams;  // by groupKey()
    CloneNames cloneNames;
    // These two are about the kinds of upload that have been matched so far.
    std::map<std::string, std::set<Owner>> ownersById;
    std::set<Owner> taken;
};

std::string clashOfIdAndName(const Upload& upload, const Person& listed) {
    return fmt::format("sent as {} with the id {}, which in the roster is {}", upload.name,
                       upload.id, listed.name.empty() ? "a row with no name" : listed.name + "'s");
}

}  // namespace

std::vector<Match> matchUploads(const std::vector<Upload>& uploads, const Roster& roster,
                                const RosterIndex& index, const std::vector<Group>& groups) {
    Matcher matcher(uploads, roster, index, groups);
    matcher.matchAll([](const Upload& each) { return each.platform != Platform::none; });
    matcher.matchAll(
        [](const Upload& each) { return each.platform == Platform::none && !each.isLoose; });
    matcher.matchAll([](const Upload& each) { return each.isLoose; });
    return matcher.matches;
}

std::string doubtAbout(const Match& match, const RosterIndex& index) {
    const Upload& upload = *match.upload;
    const auto& [person, group, stranger] = match.named;
    switch (match.reason) {
        case Reason::moodleNumberAlone:
            return "matched by Moodle's number alone, which need not be the roster's id";
        case Reason::groupUnderMembersId:
            return "sent as " + upload.name + "; partners get no mark without --groups naming them";
        case Reason::nameAgainstId:
            return clashOfIdAndName(upload, *index.byIdOf(upload)) + "; matched by name";
        case Reason::twoIds:
            return "the file's name could also mean the Canvas id " + upload.otherId;
        case Reason::otherSystemsId:
            return "the roster's ids are another system's";
        case Reason::nameUnderOtherId:
            return "the roster has this name under the id " + person->id;
        case Reason::idOfSomeoneElse:
            return clashOfIdAndName(upload, *person) +
                   (upload.platform == Platform::moodle && looksLikeGroupName(upload.name)
                        ? "; a team needs the worksheet's Group column"
                        : "");
        case Reason::twoGroups:
            return "more than one team has this name, so its members are not known";
        case Reason::severalWithNoTeam:
            return "several students are in no team, and Moodle does not say which of them sent it";
        case Reason::contested:
            if (group != nullptr)
                return "it is named after " + group->name + ", and so is another upload";
            return "another upload also matches " +
                   (person != nullptr ? "the roster's " + person->id : stranger->id);
        case Reason::outsidersId:
            return "it is named after " + group->name +
                   ", but has the id of someone who is no member";
        case Reason::splitTeam:
            return "--groups splits the members of the team " + group->name;
        case Reason::noMembers:
            return "it is named after " + group->name + ", none of whose members is known";
        default:
            return "";
    }
}

}  // namespace nqlab
