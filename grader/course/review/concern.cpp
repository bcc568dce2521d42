#include "course/review/concern.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

const std::map<Topic, const char*> topicTitles = {
    {Topic::namelessDownload, "The download does not name its students"},
    {Topic::wrongRoster, "No upload matches this roster, so it may be the wrong one"},
    {Topic::ownerInDoubt, "Unsure whose work it is (no mark is passed on)"},
    {Topic::ownerToCheck, "Marked, but check whose work it is"},
    {Topic::severalUploads, "In a group whose work is not one upload"},
    {Topic::partnersDiffer, "Partners whose marks differ"},
    {Topic::notOnRoster, "Match nobody on the roster"},
    {Topic::sentNothing, "Sent nothing (no mark)"},
    {Topic::reopened,
     "Have a reopened attempt in Moodle, so the download lacks their earlier work"},
    {Topic::unusedGroupRow, "Not used from the groups"},
    {Topic::changedTable, "Changed since you gave it; give it again to use the changes"},
    {Topic::droppedOverrides,
     "Overrides that no longer apply; to keep a file, give it again with --add-overrides"},
    {Topic::unusedMarkingSheet, "Edited, but not given; to use it, give it with --add-overrides"},
    {Topic::graderError, "Could not be graded"},
    {Topic::noCode, "Sent no code"},
    {Topic::rejected, "Rejected"},
    {Topic::compileError, "Does not compile"},
    {Topic::missingHeader, "Seem to have changed the header, and not sent it"},
    {Topic::unreadableWork, "Sent the skeleton, and perhaps work that cannot be read"},
    {Topic::passedOverVersion, "Sent another version beside the one that was graded"},
    {Topic::addedWork, "Marked on work that you added; take it out if they have sent newer"},
    {Topic::draft, "Left a draft in Moodle and never submitted it (marked all the same)"},
    {Topic::betterWork, "Have better work than the version that was graded"},
    {Topic::markedLate,
     "Marked on late work; make sure that your course system does not deduct as well"},
    {Topic::betterLateWork, "Did better after the deadline"},
    {Topic::pushedLate,
     "Have work that is dated in time, but was pushed after the deadline (it counts as late)"},
    {Topic::troubledHistory, "Have a history that cannot be relied on"},
    {Topic::troubledTimeline, "Have a timeline that is not whole (it costs no mark)"},
    {Topic::unusedExtension, "Not used from the extensions"},
    {Topic::notAClone, "Sent no git clone, so their files were graded as they are"},
    {Topic::noClones, "--due and --commit had no effect"},
    {Topic::unusedLateRule, "The rule for late work in lab.json had no effect"},
    {Topic::withheldOverride, "Have an override that was made for other work (not applied)"},
    {Topic::otherMaximum,
     "Have an override whose item is now worth other points (applied as it is)"},
    {Topic::severalTotals, "Have changes to the total from several files, which add up"},
    {Topic::onlyOverride, "Sent nothing, so the mark is only the override"},
    {Topic::cappedMark, "Have adjustments that would pass the least or the most mark"},
    {Topic::unusedOverride, "Not used from the overrides"},
    {Topic::sameAsReference, "The same code as the reference solution. Could it have got out?"},
    {Topic::sameCode, "The same code, but for layout and comments. Did they work together?"},
    {Topic::overMoodlesMaximum,
     "Have more than full marks, which Moodle's worksheet cannot take; add the rest in Moodle"},
    {Topic::markToChange, "Have a mark in the roster, which the import would change"},
    {Topic::markToClear, "Have a mark in the roster, which a blank cell may clear"},
    {Topic::unassigned, "Have a mark, though Canvas did not give them this assignment"},
    {Topic::lockedMark, "Have a grade that is locked in Moodle, so the import will skip them"},
    {Topic::skippedRosterLine, "Lines of the roster that were not read as students"},
    {Topic::nobodysFile, "Passed over, as nobody's work"},
    {Topic::noReturn, "Have nothing in return.zip, so give them their page yourself"},
    {Topic::unmarkedItem, "Have a manual item still to be marked (no mark in the gradebook yet)"},
    {Topic::markingNotBegun, "Manual items that nobody has marked (no marks in the gradebook yet)"},
    {Topic::changedScore, "Scores that changed since the last run"},
    {Topic::changedCell, "Cells of gradebook.csv that changed since the last run"},
};

// For work that was not graded: what its student gets.
std::string outcomeOf(const Concern& concern) {
    if (concern.topic < Topic::graderError || concern.topic > Topic::compileError) return "";
    const Grade& grade = *concern.about.front();
    if (!grade.hasMark()) return " (no mark)";
    return grade.mark() == 0 ? " (marked 0)" : ", but has a mark";
}

}  // namespace

std::string Concern::text() const {
    std::vector<std::string> names(about.size());
    std::ranges::transform(about, names.begin(),
                           [](const Grade* each) { return displayName(*each->student); });
    return join(names, ", ") + (names.empty() || detail.empty() ? "" : ": ") + detail;
}

void Concerns::addEach(Topic topic, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) push_back({topic, {}, line});
}

std::vector<ConcernList> listsOf(const Concerns& concerns) {
    std::map<std::pair<Topic, std::string>, std::vector<Concern>> sorted;
    for (const Concern& concern : concerns)
        sorted[{concern.topic, outcomeOf(concern)}].push_back(concern);
    std::vector<ConcernList> lists;
    lists.reserve(sorted.size());
    for (const auto& [key, items] : sorted)
        lists.push_back({topicTitles.at(key.first) + key.second, items});
    return lists;
}

}  // namespace nqlab
