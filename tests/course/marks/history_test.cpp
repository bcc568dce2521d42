#include "course/marks/history.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "course/made_up_class.hpp"

namespace nqlab {
namespace {

constexpr std::int64_t due = 100;

// A commit's id is a letter, and then what it scores. Those with one score have the same source,
// and one with none cannot be read.
History historyOf(const std::vector<Commit>& all,
                  Deadline::Version version = Deadline::Version::lastCommit,
                  std::optional<LateRule> rule = {}) {
    const Scorer scorer = [&](const Commit* commit) {
        const std::string score = (commit != nullptr ? *commit : all.front()).id.substr(1);
        return VersionScore{parseInt(score), score};
    };
    return searchHistory({all}, {version, Timestamp{due}, rule}, scorer, 100).history;
}

TEST(History, TakesTheLastCommitInTimeAndListsABetterOne) {
    const std::vector<Commit> all = {{"a100", 101, {1}}, {"b30", 100, {2}}, {"c70", 50}};
    const History history = historyOf(all);
    EXPECT_EQ(history.commit, "b30");
    EXPECT_EQ(history.late, Lateness::yes);
    EXPECT_EQ(history.laterMark, 100);
    EXPECT_EQ(history.better, Names{"commit c70 of 1970-01-01T00:00:50+00:00 would earn 70"});
    EXPECT_EQ(historyOf(all, Deadline::Version::bestCommit).commit, "c70");
}

TEST(History, APartnersLatePullCostsNothing) {
    const History history =
        historyOf({{"m100", 200, {1, 3}}, {"b0", 90, {2}}, {"s0", 10}, {"a100", 80, {2}}});
    EXPECT_EQ(history.commit, "a100");
    EXPECT_EQ(history.late, Lateness::no);
}

TEST(History, ALateCommitIsLateOnlyIfItHasNewCode) {
    EXPECT_EQ(historyOf({{"a70", 200, {1}}, {"b70", 90}}).late, Lateness::no);
    EXPECT_EQ(historyOf({{"m30", 200, {1, 2}}, {"b30", 90}, {"a70", 80}}).late, Lateness::no);
    EXPECT_EQ(historyOf({{"m99", 200, {1, 2}}, {"b30", 90}, {"a70", 80}}).late, Lateness::yes);
    EXPECT_EQ(historyOf({{"a", 200, {1}}, {"b70", 90}}).late, Lateness::unknown);
}

TEST(History, AnotherBranchIsOnlyListed) {
    const History history =
        historyOf({{"a30", 90}, {"b70", 95, {0}, "dev"}}, Deadline::Version::bestCommit);
    EXPECT_EQ(history.commit, "a30");
    EXPECT_EQ(history.better.size(), 1);
}

TEST(History, HasNoCommitIfAllAreLate) {
    const History history = historyOf({{"a70", 200}});
    EXPECT_EQ(history.commit, "");
    EXPECT_EQ(history.laterMark, 70);
}

TEST(History, TakesTheLateCommitThatEarnsMostAfterItsPenalty) {
    constexpr std::int64_t day = 86'400;
    const auto marked = [](const std::vector<Commit>& all) {
        const History history = historyOf(all, Deadline::Version::lastCommit, LateRule{10, 3});
        return history.commit + " less " + std::to_string(history.penalty());
    };
    EXPECT_EQ(marked({{"a100", due + 3 * day, {1}}, {"b85", due + 1, {2}}, {"c70", due}}),
              "b85 less 10");
    EXPECT_EQ(marked({{"a80", due + 1, {1}}, {"b70", due}}), "b70 less 0");
    EXPECT_EQ(marked({{"a100", due + 3 * day + 1, {1}}, {"b0", due}}), "b0 less 0");
    EXPECT_EQ(marked({{"a5", due + 1}}), "a5 less 10");
    EXPECT_EQ(marked({{"a70", due}, {"b100", due + 1, {0}, "dev"}}), "a70 less 0");
}

TEST(History, ManyVersionsOnOneSideOfTheDeadlineLeaveRoomForTheOther) {
    for (const bool manyAreLate : {false, true}) {
        std::vector<Commit> all(207);
        for (std::size_t i = 0; i < all.size(); i++) {
            const bool isLate = manyAreLate ? i < 205 : i == 0;
            all[i] = {std::to_string(i), isLate ? due + 1 : due};
            if (i + 1 < all.size()) all[i].parents = {i + 1};
        }
        const std::string finished = manyAreLate ? "206" : "0";
        std::set<std::string> graded;
        const Scorer scorer = [&](const Commit* commit) {
            const std::string id = commit == nullptr ? "0" : commit->id;
            graded.insert(id);
            return VersionScore{id == finished ? 100 : 30, id};
        };
        const Deadline deadline{Deadline::Version::bestCommit, Timestamp{due}, LateRule{10, 3}};
        EXPECT_EQ(searchHistory({all}, deadline, scorer, 100).history.commit, finished);
        EXPECT_LE(graded.size(), maxVersions + 2);
    }
}

TEST(History, ADayOfLatenessFollowsTheClocks) {
    const Zone paris{"Europe/Paris"};
    const Deadline deadline{.due = parseTimestamp("2026-10-24", paris),
                            .lateRule = LateRule{10, 3}};
    EXPECT_EQ(deadline.daysLate(parseTimestamp("2026-10-25 23:59", paris).value().seconds), 1);
    EXPECT_EQ(deadline.daysLate(parseTimestamp("2026-10-26 00:00", paris).value().seconds), 2);
}

// Each commit's parents come after it, and every one is an ancestor of the first.
std::vector<Commit> tangledHistory(Dice& dice) {
    std::vector<Commit> all(2 + dice.roll(8));
    for (std::size_t i = 0; i < all.size(); i++) {
        all[i].id = static_cast<char>('a' + i) + std::to_string(25 * dice.roll(5));
        all[i].time = static_cast<std::int64_t>(dice.roll(2 * due));
        for (std::size_t children = 1 + dice.roll(2); i > 0 && children > 0; children--)
            all[dice.roll(i)].parents.push_back(i);
    }
    return all;
}

bool descendsFrom(const std::vector<Commit>& all, std::size_t child, std::size_t ancestor) {
    return std::ranges::any_of(all[child].parents, [&](std::size_t parent) {
        return parent == ancestor || descendsFrom(all, parent, ancestor);
    });
}

TEST(AnyHistory, GivesTheBestOfTheLastCommitsInTimeWhoeverMerged) {
    for (std::uint64_t seed = 0; seed < 500; seed++) {
        Dice dice(seed);
        std::vector<Commit> all = tangledHistory(dice);
        std::optional<int> best;
        for (std::size_t i = 0; i < all.size(); i++) {
            bool isLast = all[i].time <= due;
            for (std::size_t k = 0; k < i; k++)
                isLast = isLast && !(all[k].time <= due && descendsFrom(all, k, i));
            if (isLast) best = std::max(best, parseInt(all[i].id.substr(1)));
        }
        const History history = historyOf(all);
        ASSERT_EQ(parseInt(history.commit.substr(history.commit.empty() ? 0 : 1)), best) << seed;
        for (Commit& commit : all) shuffle(commit.parents, dice);
        ASSERT_EQ(historyOf(all).late, history.late) << seed;
    }
}

}  // namespace
}  // namespace nqlab
