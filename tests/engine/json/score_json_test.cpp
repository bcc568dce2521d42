#include "engine/json/score_json.hpp"

#include <gtest/gtest.h>

#include "engine/base/errors.hpp"
#include "engine/json/private_json.hpp"

namespace {

using namespace nqlab;

auto fieldsOf(const Finding& f) {
    const Picture& p = f.picture;
    return std::tuple(f.mistake, f.happened, f.think, f.place.file, f.place.line, f.place.function,
                      f.moment, f.tried, f.expected, f.quoted, p.size, p.pieces, p.marked,
                      p.attacker, p.caption, p.blocks);
}

TEST(ScoreJson, AReportAndItsFindingsSurviveTheRoundTrip) {
    const Picture picture{4, {{0, 1}}, Square{2, 3}, Square{0, 1}, "caption", {{3, 0}}};
    const Finding finding{"crash", "happened", picture,    "think",     {"nqueens.cpp", 7, "solve"},
                          12,      "tried",    "expected", "two\nlines"};
    Report report{.notes = {"note"},
                  .exercises = {{"1", "One", {{"A", true, 3}, {"B", false, 5, finding, true}}}}};
    const Report graded = reportFromJson(toStoredJson(report));
    EXPECT_TRUE(fieldsOf(graded.exercises.at(0).tests.at(1).finding.value()) == fieldsOf(finding));
    EXPECT_EQ(graded.score(), 3);
    EXPECT_EQ(toJson(graded), toJson(report));

    report.refuse({Status::compileError, "happened", "quoted", {"nqueens.hpp", 2}});
    EXPECT_TRUE(fieldsOf(reportFromJson(toStoredJson(report)).refusal) == fieldsOf(report.refusal));
}

TEST(ScoreJson, OnlyTheStoredFormHasTheEditsOfASlip) {
    const Report report{.exercises = {{"1", "One", {{"A", false, 50}}}},
                        .slip = Slip{{{"nqueens.cpp", 7}}, {2, {50}}, {{1, {30}}}, "the edit"}};
    const Slip slip = reportFromJson(toStoredJson(report)).slip.value();
    EXPECT_EQ(std::tuple(slip.places.at(0).line, slip.mended.score(), slip.forgiven.at(0).score()),
              std::tuple(7, 50, 30));
    EXPECT_EQ(slip.change, "the edit");
    EXPECT_EQ(toJson(report).find("the edit"), std::string::npos);
}

TEST(ScoreJson, InvalidUtf8CanBeStored) {
    EXPECT_EQ(reportFromJson(toStoredJson({.notes = {"a\xff"}})).notes.at(0), "a\xef\xbf\xbd");
}

TEST(ScoreJson, OtherTextIsRefused) {
    for (const char* text : {"", "[]", R"({"schema": "nqlab/score/1", "status": "graded"})"}) {
        EXPECT_THROW(reportFromJson(text), GraderError) << text;
    }
}

}  // namespace
