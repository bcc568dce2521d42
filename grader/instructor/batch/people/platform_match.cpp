#include "instructor/batch/people/platform_match.hpp"

#include <fmt/format.h>

#include "instructor/batch/people/name_words.hpp"
#include "instructor/batch/people/platform_words.hpp"
#include "instructor/batch/people/same_name.hpp"

namespace nqlab {
namespace {

// With no name to check it by, a number counts only where it may be the same system's.
RosterMatch claimByNumber(const Student& upload, const Roster& roster, std::size_t rosterEntry) {
    if (!upload.doubt.empty()) return {{}, upload.doubt};
    if (roster.platform == upload.platform) return {rosterEntry};
    if (roster.platform != Platform::none) return {{}, "the roster's ids are another system's"};
    if (upload.platform == Platform::canvas) return {rosterEntry};
    return {rosterEntry, "matched by Moodle's number alone, which need not be the roster's id"};
}

}  // namespace

RosterMatch matchPlatformUpload(const Student& upload, const Roster& roster,
                                const RosterIndex& finder) {
    const std::optional<Worksheet>& sheet = roster.worksheet;
    const bool canvas = upload.platform == Platform::canvas;
    if (canvas && upload.anonymous) return {};
    const bool nameless = upload.anonymous || nameKey(upload.name).empty() ||
                          (sheet && nameKey(upload.name) == nameKey(sheet->participantWord));
    const std::optional<std::size_t> named = nameless ? std::nullopt : finder.byName(upload.name);
    const std::optional<std::size_t> numbered = finder.byId(upload.id);
    // A gradebook is imported by its ids, so one whose ids are not the download's is not filled.
    const auto fallback = roster.platform == Platform::none ? named : std::nullopt;
    if (!numbered) {
        if (fallback || !named) return {fallback, fallback ? "" : upload.doubt};
        return {{}, "the roster has this name under the id " + roster.entries[*named].id};
    }
    if (nameless) return claimByNumber(upload, roster, *numbered);

    const std::string& listed = roster.entries[*numbered].name;
    if (named == numbered || (!named && couldBeSameName(upload.name, listed))) return {numbered};
    if (!named && canvas && upload.doubt.empty() && roster.platform == Platform::canvas &&
        looksLikeGroupName(upload.name)) {
        return {numbered, "sent as " + upload.name + "; partners get no mark without --groups"};
    }
    const bool group = !canvas && looksLikeGroupName(upload.name);
    const bool blindSheet = sheet && !sheet->name;
    if (!named && listed.empty() && !group && !blindSheet)
        return claimByNumber(upload, roster, *numbered);
    return {fallback,
            fmt::format("sent as {} with the id {}, which in the roster is {}{}", upload.name,
                        upload.id, listed.empty() ? "a row with no name" : listed + "'s",
                        fallback ? "; matched by name"
                        : group  ? "; a team needs the worksheet's Group column"
                                 : "")};
}

}  // namespace nqlab
