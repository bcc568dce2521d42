// The search for a slip: a few small edits that make a copy of the student's work score better.
#pragma once

#include "engine/compile/policy.hpp"
#include "engine/edits/edit.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {

// What is needed in order to build and test a submission, and copies of it.
struct RepairContext {
    const Lab& lab;
    const Host& host;
    Submission submission;  // it always has a header

    // Throws a Refusal if the copy does not build.
    std::unique_ptr<Build> build(const Submission& copy) const {
        return buildSubmission(host, copy, addedFunctions(lab, copy));
    }

    CompileResult tryBuilding(const Submission& copy,
                              MemoryChecks checks = MemoryChecks::ifItCompiles) const {
        return buildEditedCopy(host, copy, addedFunctions(lab, copy), checks);
    }

    Report grade(const Build& build) const {
        Report report = blankReport(lab);
        takeResults(report, build.runSuites({lab.exerciseIds()}).byVariant.at(0));
        return report;
    }
};

// An edited copy that compiles, and what it scores.
struct Repair {
    Submission copy;
    Report report;
    Edits edits;                       // in the order in which they were made
    std::vector<std::string> changes;  // describeChange() of each
    std::vector<EditedBuild> builds;   // the copy after each edit of the logic

    // Makes one more edit of the copy. The report is left as it was.
    void apply(const Edit& edit) {
        edits.push_back(edit);
        changes.push_back(describeChange(copy, edit));
        copy = applyEdit(copy, edit);
    }
};

// What is left for all the searches of one submission. It is counted, and not timed, so that load
// cannot change what is found.
struct SearchBudget {
    std::size_t variants = 900;
    std::int64_t work = 1'000'000'000;  // in basic blocks
};

// The failures to mend.
struct RepairGoal {
    // An edit must make one of these pass. The first is the one that the student is shown.
    std::vector<const TestResult*> tests;
    std::vector<std::string> related;  // an edit that makes all of these pass is a whole fix

    bool isMetBy(const Report& report) const;
};

// The functions, helpers included, whose code decides a failed test. Empty if that is not known.
std::set<std::string> functionsBehind(const TestResult& test, const StudentCode& code);

// For code that compiles: `work` with one more edit, which makes one of the goal's tests pass and
// breaks no test that passed. Of several such edits a whole fix wins, and then the best score.
std::optional<Repair> repairLogic(const RepairContext& context, const Repair& work,
                                  const RepairGoal& goal, SearchBudget& budget);

// For code that compiles: `work` with a function renamed for a test.cpp, if it then scores more.
std::optional<Repair> repairName(const RepairContext& context, const Repair& work);

// For code that does not: edits that make it compile, or else one that leaves the broken part out.
std::optional<Repair> repairSyntax(const RepairContext& context, SearchBudget& budget);

// In the next two, the first of `steps` is the work as it was sent, or with the edits that make it
// compile. Each of the others has one more edit, and the last has at least one.

// Tells the student where the edits are, without giving away one of logic.
void explainRepair(Report& report, const std::vector<Repair>& steps);

// Decides which of the edits are slips of typing, and what those alone earn.
Slip slipOf(const std::vector<Repair>& steps, const RepairContext& context);

// The whole search. Mends a copy of the context's submission, one bug after another, and puts the
// slips that it finds in its report. Returns the copy that each edit of the logic makes.
std::vector<EditedBuild> locateByRepair(Report& report, const RepairContext& context);

}  // namespace nqlab
