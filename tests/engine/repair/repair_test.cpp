#include <gtest/gtest.h>

#include "engine/base/text.hpp"
#include "engine/fake_host.hpp"
#include "engine/repair/repair.hpp"

namespace {

using namespace nqlab;

const Lab oneTestLab = [] {
    Lab lab;
    lab.exercises.emplace_back();
    lab.exercises[0].id = "1-one";
    lab.exercises[0].tests = {{"Only", 10}};
    return lab;
}();

std::vector<ExerciseResult> resultsWhere(bool passes) {
    TestResult test{.name = "Only", .passed = passes, .caseName = "4x4"};
    if (!passes) test.finding = Finding{};
    return {{.id = "1-one", .tests = {test}}};
}

std::optional<Repair> repairOf(const FakeHost& host, const std::string& source) {
    Report failing = blankReport(oneTestLab);
    takeResults(failing, resultsWhere(false));
    const Repair work{{.source = source, .header = ""}, failing};
    SearchBudget budget;
    return repairLogic({oneTestLab, host, work.copy}, work, {failing.tests(), {"Only"}}, budget);
}

// A compiler for a program of variants. It refuses each line that has `refused`, and the variants
// whose lines have `right` pass the test.
FakeHost::Compiler variantCompiler(const std::string& right, const std::string& refused) {
    return [=](const CompileJob& job) {
        SuiteResults results{.byVariant = {}, .workLeft = 1};
        std::string errors;
        int number = 0;
        for (const std::string& line : splitLines(job.submission.source)) {
            number++;
            if (line.starts_with("#line ")) number = std::stoi(line.substr(6)) - 1;
            if (contains(line, refused))
                errors += "nqueens.cpp:" + std::to_string(number) + ":1: error: refused\n";
            if (contains(line, right))
                results.byVariant[std::stoi(line.substr(line.find("==") + 2))] = resultsWhere(true);
        }
        if (!errors.empty()) return failsWith(errors);
        return builds([results](const SuiteRequest&) { return results; });
    };
}

constexpr const char* offByOne = "bool NQueens::placeQueen(int row) {\nf();\nreturn row < 8;\n}\n";

TEST(RepairLogic, FindsTheEditThatPassesInOneCompile) {
    const FakeHost host(variantCompiler("row <= 8", "nothing"));
    const Repair repair = repairOf(host, offByOne).value();
    EXPECT_EQ(repair.edits.at(0).place.line, 3);
    EXPECT_EQ(repair.report.score(), 10);
    EXPECT_EQ(host.compiles, 1);
}

TEST(RepairLogic, AnEditThatDoesNotCompileDoesNotHideTheOthers) {
    const FakeHost host(variantCompiler("row <= 8", "row > 8"));
    EXPECT_EQ(repairOf(host, offByOne).value().changes.at(0),
              "return row < 8;  =>  return row <= 8;");
    EXPECT_EQ(host.compiles, 2);
}

TEST(RepairLogic, GivesUpAfterThreeCompilesHoweverLongTheCode) {
    const FakeHost host(variantCompiler("nothing", "nothing"));
    const std::string body = join(std::vector<std::string>(200, "f(row < 8);"), "\n");
    EXPECT_FALSE(repairOf(host, "bool NQueens::placeQueen(int row) {\n" + body + "\n}\n"));
    EXPECT_EQ(host.compiles, 3);
}

TEST(RepairSyntax, FixesOneErrorAfterAnother) {
    const FakeHost host([](const CompileJob& job) {
        const std::string code = withoutBlanks(job.submission.source);
        if (!contains(code, "f();"))
            return failsWith("nqueens.cpp:2:4: error: expected ';' before 'g'\n");
        if (!contains(code, "h();"))
            return failsWith("nqueens.cpp:4:4: error: expected ';' before 'return'\n");
        return builds([](const SuiteRequest&) { return SuiteResults{{{0, resultsWhere(true)}}}; });
    });
    const Submission work{.source = "bool NQueens::solve() {\nf()\ng();\nh()\nreturn true;\n}\n",
                          .header = ""};
    SearchBudget budget;
    const Repair repair = repairSyntax({oneTestLab, host, work}, budget).value();
    EXPECT_EQ(repair.changes, (std::vector<std::string>{"f()  =>  f();", "h()  =>  h();"}));
    EXPECT_EQ(repair.report.score(), 10);
}

}  // namespace
