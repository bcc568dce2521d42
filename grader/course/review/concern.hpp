// What an instructor should check before the marks go out: the lists under "Needs a look".
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// In the order in which they are listed. concern.cpp has each one's title.
enum class Topic : std::uint8_t {
    namelessDownload,
    wrongRoster,
    ownerInDoubt,
    ownerToCheck,
    severalUploads,
    partnersDiffer,
    notOnRoster,
    sentNothing,
    reopened,
    unusedGroupRow,
    changedTable,
    droppedOverrides,
    unusedMarkingSheet,
    graderError,
    noCode,
    rejected,
    compileError,
    missingHeader,
    unreadableWork,
    passedOverVersion,
    addedWork,
    draft,
    betterWork,
    markedLate,
    betterLateWork,
    pushedLate,
    troubledHistory,
    troubledTimeline,
    unusedExtension,
    notAClone,
    noClones,
    unusedLateRule,
    withheldOverride,
    otherMaximum,
    severalTotals,
    onlyOverride,
    cappedMark,
    unusedOverride,
    sameAsReference,
    sameCode,
    overMoodlesMaximum,
    markToChange,
    markToClear,
    unassigned,
    lockedMark,
    skippedRosterLine,
    nobodysFile,
    noReturn,
    unmarkedItem,
    markingNotBegun,
    changedScore,
    changedCell,
};

struct Concern {
    Topic topic;
    std::vector<const Grade*> about = {};
    std::string detail = {};

    // "Ada (42), Bo (43): the detail"
    [[nodiscard]] std::string text() const;
};

struct Concerns : std::vector<Concern> {
    // Adds one for each line, about no particular student.
    void addEach(Topic topic, const std::vector<std::string>& lines);
};

struct ConcernList {
    std::string title;
    std::vector<Concern> items = {};
};

// One list for each title. A title that says what became of the mark takes that from the grade.
std::vector<ConcernList> listsOf(const Concerns& concerns);

}  // namespace nqlab
