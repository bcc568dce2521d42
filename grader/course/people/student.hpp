// The class once every upload has been matched: its students, their teams, and what they sent.
#pragma once

#include "course/people/download.hpp"
#include "course/people/roster.hpp"

namespace nqlab {

// One piece of work to grade: an upload, and anything that the instructor added to it.
struct SentWork {
    const Upload* upload = nullptr;
    std::vector<const Upload*> added;
    bool isGroups = false;      // it bears the name of a group
    bool bearsOwnName = false;  // it bears a name that the roster has for its id

    // If what was added has source code, it replaces the upload. Otherwise it goes with it.
    FileTree files() const;
    const std::string& clone() const;
    // A sentence that says that the upload was replaced, or "".
    std::string replacement() const;
};

// Whether a student is included in the class's figures, and if not, why.
enum class Standing : std::uint8_t { counted, excused, unassigned, testStudent, unmatched };

// A row of scores.csv: someone in the roster or a group, or an upload that matches nobody.
struct Student {
    std::string id;  // unique in the class
    std::string name;
    const Person* person = nullptr;  // null if they are not in the roster
    std::vector<SentWork> sent;      // more than one if they sent work in two ways; best first
    std::string doubt;               // why it is not certain whose work this is
    Standing standing = Standing::counted;
    bool hasUploadInDoubt = false;  // they have none, but one whose owner is in doubt may be theirs

    bool isInDoubt() const { return person == nullptr && !doubt.empty(); }
    bool canBeSentFeedback() const {
        return !isInDoubt() && !hasUploadInDoubt && standing != Standing::unmatched;
    }
    bool isCounted() const { return standing == Standing::counted; }
    bool needsNoMark() const { return !isCounted() && standing != Standing::unmatched; }
    std::string section() const { return person == nullptr ? "" : person->section; }
};

using Students = std::vector<const Student*>;

// Students who share their work and their deadline. Someone who works alone is a team of one.
struct Team {
    std::string name;  // "" for someone who works alone
    Students members;
    std::vector<SentWork> sent;  // what was sent under the team's name

    // That, and then what each member sent.
    std::vector<const SentWork*> allWork() const;
};

// "Ada Lovelace (42)", or just the id.
std::string displayName(const Student& student);

// The name, or else the id.
std::string shortName(const Student& student);

// "excused", and so on; "" for those who are counted.
std::string standingText(Standing standing);

// A safe file name for this id. It is the id itself, unless that is too long or could act as a
// path.
std::string fileNameFor(const std::string& id);

}  // namespace nqlab
