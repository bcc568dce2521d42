#include "engine/score/next_step.hpp"

#include <gtest/gtest.h>

namespace {

using namespace nqlab;

TestResult failing(const char* mistake, int points = 5, bool hidden = false) {
    return {.maxScore = points, .finding = Finding{mistake}, .hidden = hidden};
}

TEST(NextStep, IsTheMostTellingFailureOfTheFirstUnfinishedExercise) {
    using Kind = NextStep::Kind;
    const TestResult pass{.passed = true, .maxScore = 5};
    const TestResult stub = failing("not-started");
    const TestResult vague = failing("wrong-result");
    const TestResult advice = failing("extra-field", 0);
    TestResult design = failing("not-recursive");
    design.finding->isDesign = true;
    TestResult echo = failing("crash");
    echo.finding->laterFault = Finding::LaterFault::yes;
    const struct {
        std::vector<TestResult> first, second;
        Kind kind;
        std::string step;
    } rows[] = {
        {{pass}, {pass}, Kind::finished, ""},
        {{pass}, {stub, stub}, Kind::begin, "2 not-started"},
        {{pass}, {pass, stub}, Kind::goOn, "2 not-started"},
        {{stub}, {failing("crash")}, Kind::begin, "1 not-started"},
        {{stub, vague}, {pass}, Kind::fix, "1 wrong-result"},
        {{vague, failing("no-undo"), failing("crash")}, {pass}, Kind::fix, "1 no-undo"},
        {{failing("crash", 5, true), vague}, {pass}, Kind::fix, "1 wrong-result"},
        {{failing("extra-field")}, {vague, design}, Kind::fix, "2 not-recursive"},
        {{echo}, {vague, failing("crash")}, Kind::fix, "2 crash"},
        {{echo}, {vague}, Kind::fix, "2 wrong-result"},
        {{echo}, {stub}, Kind::fix, "1 crash"},
        {{echo, vague}, {failing("crash")}, Kind::fix, "1 wrong-result"},
        // A test worth nothing holds up only an exercise worth nothing, while points remain.
        {{pass, advice}, {vague}, Kind::fix, "2 wrong-result"},
        {{advice}, {vague}, Kind::fix, "1 extra-field"},
        {{advice}, {pass}, Kind::finished, ""}};
    for (const auto& row : rows) {
        const Report report{.exercises = {{"1", "", row.first}, {"2", "", row.second}}};
        const NextStep next = nextStep(report);
        EXPECT_EQ(next.kind, row.kind) << row.step;
        EXPECT_EQ(next.exercise == nullptr ? "" : next.exercise->id + " " + next.mistake(),
                  row.step);
    }
}

TEST(NextStep, ARefusalComesBeforeAnyTest) {
    Report report{.exercises = {{"1", "", {failing("crash")}}}};
    report.refuse({Status::compileError, "No.", "", {"nqueens.cpp", 7}});
    EXPECT_EQ(nextStep(report).kind, NextStep::Kind::refused);
    EXPECT_EQ(nextStep(report).place().line, 7);
}

}  // namespace
