// Decides whose each upload is, by one table of rules.
#pragma once

#include <compare>

#include "course/people/groups.hpp"
#include "course/people/roster_index.hpp"

namespace nqlab {

// Whoever an upload may belong to. At most one of the three is set.
struct Owner {
    const Person* person = nullptr;
    const Group* group = nullptr;
    const Upload* stranger = nullptr;  // nobody who is listed, and so known by their first upload

    explicit operator bool() const { return *this != Owner{}; }
    auto operator<=>(const Owner&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

// Why an upload has its owner. If two uploads claim one owner, the reason that comes first wins.
enum class Reason : std::uint8_t {
    // The owner is certain.
    groupsName,
    idAndName,
    id,
    earlierUploadsId,
    alias,
    cloneName,
    name,
    unlisted,  // it is a stranger's
    // The owner gets the mark, but the instructor should check.
    moodleNumberAlone,
    groupUnderMembersId,
    nameAgainstId,
    // It is in doubt, and no student gets the mark.
    twoIds,
    otherSystemsId,
    nameUnderOtherId,
    idOfSomeoneElse,
    twoGroups,
    severalWithNoTeam,
    contested,
    outsidersId,
    splitTeam,
    noMembers,
};

struct Match {
    const Upload* upload = nullptr;
    Reason reason = Reason::unlisted;
    Owner named = {};      // the owner; or, for an upload in doubt, the one whose it might be
    bool isAdded = false;  // the instructor added it, to replace that owner's earlier upload

    [[nodiscard]] bool isInDoubt() const { return reason >= Reason::twoIds; }
    [[nodiscard]] Owner owner() const { return isInDoubt() ? Owner{.stranger = upload} : named; }
};

// One match for each upload. Those of the platforms come first, then folders and archives, and then
// loose files, since each kind may have been added to those before it.
std::vector<Match> matchUploads(const std::vector<Upload>& uploads, const Roster& roster,
                                const RosterIndex& index, const std::vector<Group>& groups);

// What is uncertain about a match, for the instructor; "" if nothing is.
std::string doubtAbout(const Match& match, const RosterIndex& index);

}  // namespace nqlab
