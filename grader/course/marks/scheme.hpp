// What a mark is made of, and the changes that the course's staff make to it.
#pragma once

#include "engine/score/report.hpp"

namespace nqlab {

enum class ItemKind : std::uint8_t { exercise, manual, total, comment };

// An exercise, or something that an assistant marks. No two have the same id.
struct SchemeItem {
    ItemKind kind = ItemKind::exercise;
    std::string id;
    std::string title;
    int points = 0;
    bool isExtraCredit = false;

    // Goes after its name in the class's figures, where someone who stops before it is not stuck.
    const char* remark() const { return isExtraCredit ? " (extra credit)" : ""; }
};

struct Scheme {
    std::vector<SchemeItem> exercises;
    std::vector<SchemeItem> manualItems;
    int maxScore = 0;     // of the exercises
    int maxMark = 0;      // with the manual items, and without the extra credit
    int extraCredit = 0;  // the points of those exercises that are extra credit
    std::optional<int> slipCost;
    std::optional<LateRule> lateRule;

    // The exercise at which work stands that has this score and this next step. With full marks
    // that is "", even if extra credit is left.
    std::string stageOf(const std::string& nextExercise, int score) const;
};

Scheme schemeOf(const Lab& lab);

// A row of --overrides: an exercise's new score, a manual item's points, a change to the total, or
// a comment.
struct Override {
    ItemKind kind = ItemKind::comment;
    std::string item;              // what it is about; "" for a general comment
    std::optional<double> points;  // none for a comment
    std::string reason;
    int outOf = 0;                 // the item's points
    std::optional<int> madeOutOf;  // those at the time when the row was written, if known
    std::string work;              // what it was made for: a WorkHash or its start; "" until known
    std::string writtenId;         // the id as the row gives it, which may be an alias
    std::string place;             // the row's file and line
    Place code;                    // the line of the student's that the reason is about, if any

    // "12 for 5-diagonals", "a comment"
    std::string summary() const;
    // "line 19", "line 4 of helpers.hpp"; "" if it is about no line.
    std::string lineText() const;
};

using OverrideList = std::vector<Override>;

// "12", "12.5"
std::string pointsText(double points);

// "1 day", "2 days"
std::string daysText(int days);

// Like join(), but it leaves out the empty parts.
std::string joinFilled(std::vector<std::string> parts, std::string_view separator);

}  // namespace nqlab
