#include "course/people/matching.hpp"

#include <fmt/format.h>

#include <array>

#include "course/people/names.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Why an upload has its owner. If two uploads claim one owner, the reason that comes first wins.
enum class Reason : std::uint8_t {
    groupsName,
    idAndName,
    id,
    earlierUploadsId,
    alias,
    cloneName,
    name,
    // With these three the owner gets the mark, but the instructor should check.
    moodleNumberAlone,
    groupUnderMembersId,
    nameAgainstId,
    none,  // the upload is a stranger's, or in doubt, so nobody who is listed gets its mark
};

struct Match {
    Reason reason = Reason::none;
    Owner named;        // the owner; or, for an upload in doubt, the one whose it might be
    std::string doubt;  // what is uncertain, for the instructor
};

constexpr const char* teamsShareName =
    "more than one team has this name, so its members are not known";

// The doubt about an upload whose owner has a better claim from another, or as good a one.
std::string contestOver(const Owner& owner) {
    const auto& [person, group, stranger] = owner;
    if (group == nullptr) {
        return "another upload also matches " +
               (person != nullptr ? "the roster's " + person->id : stranger->id);
    }
    return group->isMoodleTeam ? teamsShareName
                               : "it is named after " + group->name + ", and so is another upload";
}

class Matcher {
public:
    Matcher(const Uploads& uploads, const Roster& roster, const Groups& groups) : roster(roster) {
        for (const Group& group : groups) {
            auto& byKey = group.isMoodleTeam ? teams : givenGroups;
            byKey[groupKey(group.name)].push_back(&group);
            if (asciiOnly(group.name) != group.name)
                byKey["?" + groupKey(asciiOnly(group.name))].push_back(&group);
        }
        chooseCloneNames(uploads);

        // The platforms' uploads are matched first, then folders and archives, and then loose
        // files, since each kind may have been added to those before it.
        std::array<std::vector<const Upload*>, 3> kinds;
        for (const Upload& upload : uploads) {
            const std::size_t plainKind = upload.isLoose ? 2 : 1;
            kinds[upload.platform == Platform::none ? plainKind : 0].push_back(&upload);
        }
        mostAreFromPlatform = 2 * kinds[0].size() >= uploads.size();
        for (const auto& kind : kinds) matchOneKind(kind);
    }

    WorkByOwner byOwner;

private:
    using GroupList = std::vector<const Group*>;

    // If two uploads of one kind claim an owner equally well, neither gets it.
    void matchOneKind(const std::vector<const Upload*>& uploads) {
        std::map<const Upload*, Match> matches;
        std::map<Owner, std::multiset<Reason>> claims;
        for (const Upload* upload : uploads) {
            const Match& match = matches[upload] = matchOf(*upload);
            claims[match.named].insert(match.reason);
        }
        for (const auto& [upload, match] : matches) {
            const std::multiset<Reason>& rivals = claims[match.named];
            const bool stands = match.reason == Reason::none || (match.reason == *rivals.begin() &&
                                                                 rivals.count(match.reason) == 1);
            add(*upload,
                stands ? match : Match{Reason::none, match.named, contestOver(match.named)});
        }
    }

    // Takes the set that names the most groups, and then the most people: "lab-team-2" is a team's,
    // even if someone has the id 2. Of equals, each upload gets its longest name.
    void chooseCloneNames(const Uploads& uploads) {
        std::array<std::size_t, 3> bestRank{};
        for (const CloneNames& names : possibleCloneNames(uploads)) {
            CloneNames known;
            std::size_t groups = 0;
            for (const auto& [upload, name] : names) {
                const bool isGroup = givenGroups.contains(groupKey(name));
                if (isGroup) groups++;
                if (isGroup || roster.byAlias(name) != nullptr) known[upload] = name;
            }
            const std::array rank = {groups, known.size(), names.size()};
            if (rank < bestRank) continue;
            if (rank > bestRank) cloneNames.clear();
            bestRank = rank;
            for (const auto& [upload, name] : known) {
                if (name.size() > cloneNames[upload].size()) cloneNames[upload] = name;
            }
        }
    }

    void add(const Upload& upload, const Match& match) {
        const Owner owner = match.reason == Reason::none ? Owner{.stranger = &upload} : match.named;
        std::vector<SentWork>& sent =
            byOwner.try_emplace(owner, OwnedWork{match.named, match.doubt}).first->second.sent;
        std::set<Owner>& idsOwners = ownersById[upload.id];
        if (upload.isLoose ? !sent.empty() : idsOwners.contains(owner)) {
            sent.front().added.push_back(&upload);  // the instructor added it to an earlier upload
        } else {
            const bool bearsOwnName = match.reason == Reason::idAndName;
            const bool isGroups = match.reason == Reason::groupsName ||
                                  (upload.platform == Platform::canvas && !bearsOwnName &&
                                   looksLikeGroupName(upload.name));
            // Of a student's work that was sent in two ways, the way that most of the class took
            // comes first. A platform's upload is always matched before the other.
            sent.insert(mostAreFromPlatform || owner.group != nullptr ? sent.end() : sent.begin(),
                        {&upload, {}, isGroups, bearsOwnName});
        }
        // A Moodle team's number is nobody's id.
        if (upload.platform != Platform::moodle || owner.group == nullptr) idsOwners.insert(owner);
    }

    Match matchOf(const Upload& upload) const {
        const GroupList groups = groupsNamedBy(upload);
        if (groups.empty())
            return upload.platform == Platform::none ? plainMatch(upload) : platformMatch(upload);
        const Owner named{.group = groups.front()};
        if (groups.size() > 1) return {Reason::none, named, teamsShareName};
        if (upload.isDefaultGroup() && named.group->isMoodleTeam && named.group->members.size() > 1)
            return {
                Reason::none, named,
                "several students are in no team, and Moodle does not say which of them sent it"};
        return {Reason::groupsName, named};
    }

    GroupList groupsNamedBy(const Upload& upload) const {
        std::string key = groupKey(upload.platform == Platform::none ? upload.id : upload.name);
        // A name that has lost its letters beyond ASCII is known by the rest, if there is any.
        if (contains(upload.name, "?") && !key.empty() && !givenGroups.contains(key) &&
            !teams.contains(key))
            key.insert(0, "?");
        for (const std::string& each : {key, groupKey(valueIn(cloneNames, &upload))}) {
            if (givenGroups.contains(each)) return givenGroups.at(each);
        }
        if (upload.platform != Platform::moodle || upload.anonymous) return {};
        for (const Group* team : valueIn(teams, key)) {
            if (replaceAll(team->name, "&", "amp;") == upload.name) return {team};
        }
        return key.empty() ? GroupList{} : valueIn(teams, key);
    }

    Match plainMatch(const Upload& upload) const {
        const Owner earlier = onlyItemIn(ownersById, upload.id);
        // Canvas names a group's upload after one member, and work added under that id is the
        // group's.
        const Person* byId = roster.byId(upload.id);
        if (byId != nullptr && earlier.group == nullptr) return {Reason::id, {byId}};
        if (earlier != Owner{}) return {Reason::earlierUploadsId, earlier};
        if (const Person* person = roster.byAlias(upload.id)) return {Reason::alias, {person}};
        if (const Person* person = roster.byAlias(valueIn(cloneNames, &upload)))
            return {Reason::cloneName, {person}};
        return {};
    }

    // A platform's number could equal someone's student number by chance, so it is never an alias.
    // And a gradebook is imported by its ids, so only a plain roster's people are found by name.
    Match platformMatch(const Upload& upload) const {
        const bool isMoodles = upload.platform == Platform::moodle;
        const bool hasPlainRoster = roster.platform == Platform::none;
        const bool isNameHidden =
            upload.anonymous ||
            (roster.worksheet &&
             nameKey(upload.name) == nameKey(roster.worksheet->participantWord));
        // Canvas's anonymous ids are in no roster.
        const Person* byId = upload.anonymous && !isMoodles ? nullptr : roster.byIdOf(upload);
        const Person* byName = isNameHidden ? nullptr : roster.byName(upload.name);
        const Match twoIds{.doubt =
                               "the file's name could also mean the Canvas id " + upload.otherId};
        if (byId == nullptr) {
            if (byName == nullptr) return upload.otherId.empty() ? Match{} : twoIds;
            if (hasPlainRoster) return {Reason::name, {byName}};
            return {Reason::none, {byName}, "the roster has this name under the id " + byName->id};
        }
        if (byName == byId ||
            (byName == nullptr && !isNameHidden && couldBeSameName(upload.name, byId->name)))
            return {Reason::idAndName, {byId}};

        const std::string clash =
            fmt::format("sent as {} with the id {}, which in the roster is {}", upload.name,
                        upload.id, byId->name.empty() ? "a row with no name" : byId->name + "'s");
        if (byName != nullptr && hasPlainRoster)
            return {Reason::nameAgainstId, {byName}, clash + "; matched by name"};
        const bool mayBeGroup = looksLikeGroupName(upload.name);
        if (mayBeGroup && !isMoodles && roster.platform == Platform::canvas && byName == nullptr &&
            upload.otherId.empty())
            return {
                Reason::groupUnderMembersId,
                {byId},
                "sent as " + upload.name + "; partners get no mark without --groups naming them"};
        if (byName != nullptr || !(isNameHidden || hasNoNameToCheck(upload, *byId)))
            return {Reason::none,
                    {byId},
                    clash + (isMoodles && mayBeGroup ? "; a team needs the worksheet's Group column"
                                                     : "")};

        // There is only the number to go by.
        if (!upload.otherId.empty()) return twoIds;
        if (hasPlainRoster && isMoodles)
            return {Reason::moodleNumberAlone,
                    {byId},
                    "matched by Moodle's number alone, which need not be the roster's id"};
        if (hasPlainRoster || upload.platform == roster.platform) return {Reason::id, {byId}};
        return {Reason::none, {byId}, "the roster's ids are another system's"};
    }

    // Does the upload or the roster lack a name, with no sign that the upload is a team's?
    bool hasNoNameToCheck(const Upload& upload, const Person& listed) const {
        const bool isMoodles = upload.platform == Platform::moodle;
        // A name that has lost all its letters could be any other such name, a team's too.
        if (nameKey(upload.name).empty()) {
            return (!isMoodles || teams.empty()) &&
                   (!contains(upload.name, "?") || nameKey(asciiOnly(listed.name)).empty());
        }
        const bool mayBeTeam = isMoodles && looksLikeGroupName(upload.name);
        return listed.name.empty() && !mayBeTeam && (!roster.worksheet || roster.worksheet->name);
    }

    const Roster& roster;
    bool mostAreFromPlatform = false;
    std::map<std::string, GroupList> givenGroups, teams;  // by groupKey()
    CloneNames cloneNames;
    Index<Owner> ownersById;  // of the uploads that have been matched so far
};

}  // namespace

WorkByOwner matchUploads(const Uploads& uploads, const Roster& roster, const Groups& groups) {
    return Matcher(uploads, roster, groups).byOwner;
}

}  // namespace nqlab
